schema: "quantized_decomposed::quantize_per_channel(Tensor input, Tensor scales, Tensor zero_points, int axis, int quant_min, int quant_max, ScalarType dtype) -> Tensor"
kernel: quantization
dtypes: [floats]
tensors: {scales: [float32, float64], zero_points: [ints]}
host: decomposed::quantize_per_channel(call, input, scales, zero_points, axis, {quant_min, quant_max, dtype})
reference: |
  const Ref scaled = input.to(Dtype::Float32) * aten("reciprocal", {along(scales, scales, input, axis)});
  return to_levels(scaled, along(zero_points, scales, input, axis), quant_min, quant_max, dtype);
accuracy:
  slack: near_tie(input / along(scales, scales, input, axis), along(scales, scales, input, axis))
  reason: a near-tie may round either way when the scale is not a power of two
omits: {float64: PyTorch quantizes only up to float32}
draw:
  dtype: one_of({Dtype::Int8, Dtype::Uint8, Dtype::Int16, Dtype::Int32})
  input: tensor(any_shape({.min_rank = 1})).within(-infinity, infinity)
bench:
  - {args: [{shape: [4096, 4096]}, {shape: [4096], dtype: float32, range: [0.01, 1]}, {shape: [4096], dtype: int64}, 0, -128, 127, int8]}
