schema: "aten::quantize_per_channel(Tensor self, Tensor scales, Tensor zero_points, int axis, ScalarType dtype) -> Tensor"
kernel: quantization
dtypes: [float32]
tensors: {scales: [floats, float64], zero_points: [integral]}
host: quantize_per_channel(call, self, scales, zero_points, axis, dtype)
accuracy:
  slack: |
    Sizes shape(self.rank(), 1);
    shape[axis.integer()] = scales.size(0);
    const Ref scale = aten("view", {scales, shape});
    return quantizer_tie(self / scale + aten("view", {zero_points, shape}), scale);
  reason: >-
    a near-tie may round either way when the scale is not a power of two, or when the build of ATen
    adds the zero point after rounding, as the 2.11 wheel does
omits: {float64: ATen quantizes only float32}
unchecked: {zero_points: ATen crashes on floating zero points with qint32}
effort: 2
draw:
  dtype: one_of({Dtype::Qint8, Dtype::Quint8, Dtype::Qint32})
  self: tensor(any_shape({.min_rank = 1})).within(-4e6, 4e6)
  axis: between(0, self.rank() - 1)
  by_channel: Sizes{self.size(axis)}
  zero_points: "tensor(by_channel).within(dtype == Dtype::Quint8 ? 0 : -128, 127)"
cases:
  - {args: [{shape: [2, 3]}, {shape: [2], values: [1, 0.5]}, {shape: [2], dtype: int64, values: [-128, 127]}, 0, qint8], note: zero points at the ends}
  - {args: [{shape: [2, 3], values: [0.5, 1.5, 1e4, -0.25, -0.75, -1e4]}, {shape: [2], values: [1, 0.5]}, {shape: [2], dtype: int64, values: [1, -3]}, 0, qint8], note: ties and saturation}
  - {args: [{shape: [2, 3]}, {shape: [2], values: [1, 0.5]}, {shape: [2], dtype: int64, values: [1, 128]}, 0, qint8], expect: error}
  - {args: [{shape: [2, 3]}, {shape: [2], values: [1, 0.5]}, {shape: [3], dtype: int64}, 0, qint8], expect: error}
