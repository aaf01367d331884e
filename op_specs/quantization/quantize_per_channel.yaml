schema: "aten::quantize_per_channel(Tensor self, Tensor scales, Tensor zero_points, int axis, ScalarType dtype) -> Tensor"
kernel: quantization
dtypes: [float32]
tensors: {scales: [floats, float64], zero_points: [floats, float64, integral]}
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
  zero_points: |
    const TensorDraw points = tensor(by_channel).within(dtype == Dtype::Quint8 ? 0 : -128, 127);
    const bool is_real = dtype != Dtype::Qint32 && one_in(3);
    return points.as(is_real ? one_of({Dtype::Float32, Dtype::Float64, Dtype::Float16})
                             : one_of({Dtype::Int64, Dtype::Int32, Dtype::Int16}));
cases:
  - {args: [{shape: [2, 3], values: [0.25, 1.25, 1e4, -0.25, 7, -1e4]}, {shape: [2], values: [1, 0]}, {shape: [2], dtype: float32, values: [0.25, 300.5]}, 0, quint8], note: floating zero points with ties and a scale of 0}
  - {args: [{shape: [1, 3], values: [-3, 0.5, 9]}, {shape: [1], values: [0]}, {shape: [1], dtype: float32, values: [1.25]}, 0, qint8]}
  - {args: [{shape: [1, 3]}, {shape: [1], values: [0.5]}, {shape: [1], dtype: bool}, 0, qint8]}
  - {args: [{shape: [2, 3]}, {shape: [2], values: [1, 0.5]}, {shape: [2], dtype: int64, values: [-128, 127]}, 0, qint8], note: zero points at the ends}
  - {args: [{shape: [2, 3], values: [0.5, 1.5, 1e4, -0.25, -0.75, -1e4]}, {shape: [2], values: [1, 0.5]}, {shape: [2], dtype: int64, values: [1, -3]}, 0, qint8], note: ties and saturation}
  - {args: [{shape: [2, 3]}, {shape: [2], values: [1, 0.5]}, {shape: [2], dtype: int64, values: [1, 128]}, 0, qint8], expect: error}
  - {args: [{shape: [2, 3]}, {shape: [2], values: [1, 0.5]}, {shape: [3], dtype: int64}, 0, qint8], expect: error}
