schema: "aten::elu(Tensor self, Scalar alpha=1, Scalar scale=1, Scalar input_scale=1) -> Tensor"
kernel: elementwise
dtypes: [floats]
expr: |
  // A tiny exponent is scaled by 2^64: it could be flushed although the result is normal.
  precise float exponent = self * input_scale;
  precise float linear = self * (input_scale * 1.8446744e19) * (alpha * scale) * 5.421011e-20;
  float curved = expm1(exponent) * (alpha * scale);
  float negative = abs(exponent) < 1e-30 ? linear : curved;
  return self < 0.0 ? negative : self * scale;
# A positive exponent magnifies its own rounding.
accuracy: {magnitude: 'abs(result) * (1 + aten("relu", {-aten("relu", {-self}) * input_scale}))'}
