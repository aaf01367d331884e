schema: "quantized_decomposed::dequantize_per_tensor(Tensor input, float scale, int zero_point, int quant_min, int quant_max, ScalarType dtype, *, ScalarType? out_dtype=None) -> Tensor"
kernel: quantization
dtypes: [uint8, int8, int16, int32]
result: float32
host: decomposed::dequantize_per_tensor(call, input, scale, zero_point, dtype, out_dtype)
reference: |
  expect(input.dtype() == dtype.dtype(), "input to have the dtype");
  check_levels(0, 0, dtype);
  return (input.to(out_dtype.is_none() ? Dtype::Float32 : out_dtype.dtype()) - zero_point) * scale;
draw:
  dtype: "is_integral(test_dtype()) ? test_dtype() : Dtype::Int8"
bench:
  - {args: [{shape: [4096, 4096]}, 0.05, 3, -128, 127, int8], dtypes: [int8]}
