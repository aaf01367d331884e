schema: "aten::elu(Tensor self, Scalar alpha=1, Scalar scale=1, Scalar input_scale=1) -> Tensor"
kernel: elementwise
dtypes: [floats]
expr: "self < 0.0 ? expm1(self * input_scale) * (alpha * scale) : self * scale"
# A positive exponent magnifies its own rounding.
accuracy: {magnitude: 'abs(result) * (1 + aten("relu", {-aten("relu", {-self}) * input_scale}))'}
