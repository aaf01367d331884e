# A linear layer with 4-bit weights. weight is [n, k / 2], with the low half of each byte first.
# Level q stands for (q - zero_point) * scale, both [n, k / group_size]; None means zero points of 8.
schema: >-
  vkops::linear_int4(Tensor input, Tensor weight, Tensor scales, Tensor? zero_points,
  int group_size, Tensor? bias=None) -> Tensor
kernel: quantized_layer
dtypes: [floats]
tensors: {weight: [uint8], zero_points: [uint8]}
host: linear_int4(call, input, {weight, scales, zero_points, group_size}, bias)
reference: |
  const Ref weights = unpack_int4(weight, scales, zero_points, group_size);
  expect(bias.is_none() || (bias.sizes() == Sizes{weights.size(0)} && bias.dtype() == input.dtype()), "a bias for each row");
  expect(scales.dtype() == input.dtype(), "one dtype");
  return (aten("linear", {input.to(Dtype::Float64), weights}) + (bias.is_none() ? 0 : bias)).to(input.dtype());
accuracy:
  magnitude: |
    const Ref weights = unpack_int4(weight, scales, zero_points, group_size);
    return aten("linear", {abs(input), abs(weights), bias.is_none() ? bias : abs(bias)});
  terms: input.size(-1)
draw:
  scales: tensor({n, k / group_size}).within(-2e37, 2e37)  # each weight must fit float32
cases:
  - {args: [{shape: [1, 64], range: [1, 2]}, {shape: [4, 32], dtype: uint8, range: [0, 255]},
            {shape: [4, 2], values: [.inf, 1, 1, -.inf, 2, 3, .inf, .inf]}, null, 32], dtypes: [floats], note: infinite scales}
  - {args: [{shape: [1, 4224]}, {shape: [37, 2112], dtype: uint8, range: [0, 255]}, {shape: [37, 33]}, null, 128], note: a whole workgroup as one team}
  - {args: [{shape: [260, 32]}, {shape: [8192, 16], dtype: uint8, range: [0, 255]}, {shape: [8192, 1]}, null, 32], options: {storage: texture2d}, note: large tiles}
bench:
  - {args: [{shape: [1, 4096]}, &weight {shape: [4096, 2048], dtype: uint8, constant: true}, &scales {shape: [4096, 32], constant: true}, null, 128]}
  - {args: [{shape: [1, 8192]}, {shape: [8192, 4096], dtype: uint8, constant: true}, {shape: [8192, 64], constant: true}, null, 128], dtypes: [float16]}
  - {args: [{shape: [512, 4096]}, *weight, *scales, null, 128], flops: 17179869184}
