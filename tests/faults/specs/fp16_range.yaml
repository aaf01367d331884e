# The sum of squares overflows as it would in float16, although the answer fits.
schema: "aten::hypot(Tensor self, Tensor other) -> Tensor"
kernel: elementwise
dtypes: [float16]
expr: |
  float squares = self * self + other * other;
  return isinf(self) || isinf(other) || squares > 65504.0 ? 1.0 / 0.0 : sqrt(squares);
