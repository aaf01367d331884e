schema: "aten::native_layer_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight, Tensor? bias, float eps) -> (Tensor, Tensor, Tensor)"
kernel: normalization
dtypes: [floats]
promotion: common
host: normalize_layers(call, input, normalized_shape, {weight, bias})
draw:
  input: tensor(any_shape({.min_rank = 1}))
  normalized_shape: "Sizes(input.sizes.end() - (flag() ? between(1, input.rank()) : 1), input.sizes.end())"
  parameter_shape: normalized_shape
cases:
  - {args: [{shape: [401, 21]}, [21], {shape: [21]}, {shape: [21]}, 1.0e-5], dtypes: [float16], options: {storage: buffer}, note: staged rows}
  - {args: [{shape: [171, 768]}, [768], {shape: [768]}, null, 1.0e-5], dtypes: [float32], options: {storage: buffer}, note: registers that are no power of two}
  - {args: [{shape: [9, 1024]}, [1024], {shape: [1024]}, {shape: [1024]}, 1.0e-5], dtypes: [floats], note: rows that fill the registers}
  - {args: [{shape: [5, 2048]}, [2048], {shape: [2048]}, {shape: [2048]}, 1.0e-5], dtypes: [floats], note: a workgroup for each row}
  - {args: [{shape: [3, 200]}, [200], {shape: [200]}, {shape: [200]}, 1.0e-5], dtypes: [floats], options: {device: no_subgroups}}
  - {args: [{shape: [3, 8189]}, [8189], {shape: [8189]}, {shape: [8189]}, 1.0e-5], dtypes: [float16], note: the longest rows in registers}
  - {args: [{shape: [3, 9000]}, [9000], {shape: [9000]}, {shape: [9000]}, 1.0e-5], note: split rows}
  - {args: [{shape: [3, 768], range: [100000, 100001]}, [768], null, null, 1.0e-5], note: a large mean}
bench:
  - {args: [{shape: [8192, 2048]}, [2048], {shape: [2048]}, {shape: [2048]}, 1.0e-5]}
