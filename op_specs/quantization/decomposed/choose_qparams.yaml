schema: "quantized_decomposed::choose_qparams.tensor(Tensor input, int quant_min, int quant_max, float eps, ScalarType dtype) -> (Tensor, Tensor)"
kernel: quantization
dtypes: [floats]
result: [float64, int64]
host: 'decomposed::choose_qparams(call, input, {quant_min, quant_max, dtype}, eps)'
reference: |
  check_levels(0, 0, dtype);
  const int64_t steps = quant_max.integer() - quant_min.integer();
  expect(quant_min.integer() <= 0 && quant_max.integer() >= 0 && steps > 0, "levels around 0");
  const Ref extremes = aten("aminmax", {input});
  const Ref low = aten("clamp_max", {extremes[0], 0}), high = aten("clamp_min", {extremes[1], 0});
  const Ref scale = aten("maximum", {(high - low) / steps, aten("full", {Sizes{1}, eps, Dtype::Float32})});
  const Ref zero_point = quant_min - aten("round", {low / scale}).to(Dtype::Int32);
  return std::vector{scale.to(Dtype::Float64), aten("clamp", {zero_point, quant_min, quant_max}).to(Dtype::Int64)};
accuracy:
  - {rule: equal, slack: result * 0x1p-23, reason: 'the scale is a float32 quotient, within 1 ULP'}
  - slack: near_tie(aten("clamp_max", {aten("min", {input}), 0}) / results[0], results[0])
    reason: a near-tie may round either way when the scale is not a power of two
omits: {float64: PyTorch quantizes only up to float32}
unchecked: {eps: 'without a positive eps the scale may be 0, and PyTorch then casts NaN to an integer'}
draw:
  dtype: one_of({Dtype::Int8, Dtype::Uint8, Dtype::Int16, Dtype::Int32})
  # PyTorch casts the zero point's distance from quant_min to int32, which is undefined for NaN and past 2^31.
  input: operand().finite()
  quant_min: one_of<int64_t>({std::max<int64_t>(integer_range(dtype).lowest, -(1 << 20)), 0})
  highest: std::min<int64_t>(integer_range(dtype).highest, 1 << 20)
  eps: one_of({0x1p-23, 0x1p-12, 0.5})
