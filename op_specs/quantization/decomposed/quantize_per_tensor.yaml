schema: "quantized_decomposed::quantize_per_tensor(Tensor input, float scale, int zero_point, int quant_min, int quant_max, ScalarType dtype) -> Tensor"
kernel: quantization
dtypes: [floats]
host: decomposed::quantize_per_tensor(call, input, scale, zero_point, {quant_min, quant_max, dtype})
reference: |
  expect(scale.real() != 0, "a scale with an inverse");
  return to_levels(input.to(Dtype::Float32) * (1 / scale.real()), zero_point, quant_min, quant_max, dtype);
omits: {float64: PyTorch quantizes only up to float32}
draw:
  dtype: one_of({Dtype::Int8, Dtype::Uint8, Dtype::Int16, Dtype::Int32})
  input: operand().within(-infinity, infinity)
cases:
  - {args: [{shape: [6], values: [0.5, 1.5, -0.5, -1.5, 1e4, -1e4]}, 1.0, 1, -128, 127, int8], note: ties and saturation}
bench:
  - {args: [{shape: [4096, 4096]}, 0.05, 3, -128, 127, int8]}
