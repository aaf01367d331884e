schema: "aten::dequantize.self(Tensor self) -> Tensor"
kernel: quantization
dtypes: [all]
result: float32
host: dequantize(call, self)
accuracy:
  rule: equal
  slack: "self.info().quantization.value_or(Quantization{}).channels ? abs(result) * 0x1p-22 : 0"
  reason: ATen applies the scales of channels in float64
draw:
  self: |
    TensorDraw drawn = operand();
    if (is_quantized(test_dtype()) && drawn.rank() > 0 && drawn.numel() > 0 && one_in(3)) {
      ChannelQuantization channels{between(0, drawn.rank() - 1)};
      const Quantization first = any_quantization(test_dtype());
      for (int64_t i = 0; i < drawn.size(channels.axis); ++i) {
        channels.scales.push_back(first.scale * static_cast<double>(1 + i % 7));
        channels.zero_points.push_back(first.zero_point / 2 + i % 5);
      }
      drawn.quantization = {.channels = channels};
    }
    return drawn;
cases:
  - {args: [{shape: [2, 3, 5], axis: 1, scale: [0.5, 0.1, 0], zero_point: [0.25, -7.5, 300]}], dtypes: [qint8, quint8], note: floating zero points}
  - {args: [{shape: [1, 1, 11, 17]}], dtypes: [quantized]}
  - {args: [{shape: [2, 3, 5], axis: 1, scale: [0.5, 0.1, 3], zero_point: [0, 7, 100]}], dtypes: [quantized]}
