schema: "quantized_decomposed::dequantize_per_channel(Tensor input, Tensor scales, Tensor? zero_points, int axis, int quant_min, int quant_max, ScalarType dtype, *, ScalarType? out_dtype=None) -> Tensor"
kernel: quantization
dtypes: [uint8, int8, int16, int32]
result: float32
tensors: {scales: [float32, float64], zero_points: [int32, int64]}
host: decomposed::dequantize_per_channel(call, input, scales, zero_points, axis, {quant_min, quant_max, dtype}, out_dtype)
reference: |
  expect(input.dtype() == dtype.dtype(), "input to have the dtype");
  check_levels(quant_min, quant_max, dtype);
  const Ref real = (input - along(zero_points, scales, input, axis)) * along(scales, scales, input, axis);
  return real.to(out_dtype.is_none() ? Dtype::Float32 : out_dtype.dtype());
draw:
  dtype: "is_integral(test_dtype()) ? test_dtype() : Dtype::Int8"
  input: tensor(any_shape({.min_rank = 1}))
  zero_points: maybe(tensor(by_channel).within(-130, 260))
