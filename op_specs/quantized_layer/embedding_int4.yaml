# The rows of a matrix of 4-bit weights, in the form that linear_int4 takes.
schema: "vkops::embedding_int4(Tensor weight, Tensor scales, Tensor? zero_points, int group_size, Tensor indices) -> Tensor"
kernel: quantized_layer
dtypes: [floats]
tensors: {weight: [uint8], zero_points: [uint8], indices: [int32, int64]}
host: embedding_int4(call, {weight, scales, zero_points, group_size}, indices)
reference: aten("embedding", {unpack_int4(weight, scales, zero_points, group_size), indices}).to(scales.dtype())
accuracy: equal
draw:
  n: any_size(130)
  indices: tensor(any_shape({.max_rank = 7, .most = 60})).within(0, n - 1)
bench:
  - args: [{shape: [32000, 2048], dtype: uint8, constant: true}, {shape: [32000, 32], constant: true}, null, 128,
           {shape: [2048], dtype: int64, range: [0, 31999]}]
