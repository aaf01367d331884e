schema: "aten::index.Tensor(Tensor self, Tensor?[] indices) -> Tensor"
kernel: indexing
dtypes: [plain]
host: take_advanced(call, self, indices)
draw:
  self: "tensor(any_shape({.min_rank = 1}))"
cases:
  - {args: [{shape: [2, 3, 4, 5]}, [null, &pair {shape: [2], values: [2, -1]}, null, *pair]], note: apart}
  - {args: [{shape: [2, 3, 4, 8]}, [null, *pair, *pair]], note: adjacent}
  - {args: [{shape: [3, 3]}, [&two {shape: [3], dtype: bool, values: [1, 0, 1]}, *two]]}
  - {args: [{shape: [3, 3]}, [&one {shape: [3], dtype: bool, values: [0, 1, 0]}, *two]]}
  - {args: [{shape: [3, 3]}, [*two, {shape: [], values: [1]}]]}
  - {args: [{shape: [2, 3, 3]}, [null, *two, *pair]], note: an integer index fixes the size}
  - {args: [{shape: [3, 3]}, [*one, {shape: [2, 5], range: [-3, 2]}]]}
  - {args: [{shape: [3, 2, 3]}, [*two, null, *one]]}
  - {args: [{shape: [2, 3]}, [{shape: [2], dtype: bool, values: [0, 0]}, {shape: [1], values: [9]}]]}
  - {args: [{shape: [3, 3]}, [*two, {shape: [3], range: [0, 2]}]], expect: error}
  - {args: [{shape: [3, 3]}, [*two, {shape: [3], dtype: bool, values: [1, 1, 1]}]], expect: error}
  - {args: [{shape: [2, 3]}, [null, *two]], dtypes: [int8, float16, float32, int64], note: the data decides dim 1}
  - {args: [{shape: [3, 37, 5]}, [null, {shape: [37], dtype: bool}]]}
bench:
  - {args: [{shape: [2048, 2048]}, [&many {shape: [4194304], range: [0, 2047]}, *many]]}
  - {args: [{shape: [65536, 256]}, [{shape: [65536], dtype: bool}]]}
