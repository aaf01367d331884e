schema: "aten::quantize_per_tensor(Tensor self, float scale, int zero_point, ScalarType dtype) -> Tensor"
kernel: quantization
dtypes: [float32]
host: quantize_per_tensor(call, self, scale, zero_point, dtype)
accuracy:
  slack: quantizer_tie(self / scale + zero_point, scale)
  reason: >-
    a near-tie may round either way when the scale is not a power of two, or when the build of ATen
    adds the zero point after rounding, as the 2.11 wheel does
omits: {float64: ATen quantizes only float32}
unchecked: {scale: 'ATen takes a scale of 0, and then casts NaN to an integer'}
effort: 3
draw:
  dtype: one_of({Dtype::Qint8, Dtype::Quint8, Dtype::Qint32})
  self: operand().within(-1e9 * scale, 1e9 * scale)
cases:
  - {args: [{shape: [1, 1, 11, 17], range: [-90, 90]}, 0.5, -3, qint8]}
  - {args: [{shape: [1, 1, 11, 17], range: [-90, 90]}, 0.5, 100, quint8]}
  - {args: [{shape: [1, 1, 11, 17], range: [-90, 90]}, 0.5, 7, qint32]}
  - {args: [{shape: [6], values: [0.5, 1.5, -0.5, -1.5, 1e4, -1e4]}, 1.0, 1, qint8], note: ties and saturation}
  - {args: [{shape: [6], values: [0.5, 1.5, -0.5, -1.5, 1e4, -1e4]}, 1.0, 1, quint8]}
  - {args: [{shape: [6], values: [0.5, 1.5, -0.5, -1.5, 1e10, -1e10]}, 1.0, 1, qint32]}
  - {args: [{shape: [3], values: [2147483520, 2147483648, -2147483648]}, 1.0, 0, qint32], note: the ends of int32}
bench:
  - {args: [{shape: [4096, 4096]}, 0.05, 3, qint8], dtypes: [float32]}
