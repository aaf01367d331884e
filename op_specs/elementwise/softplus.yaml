schema: "aten::softplus(Tensor self, Scalar beta=1, Scalar threshold=20) -> Tensor"
kernel: elementwise
dtypes: [floats]
expr:
  float16: "self * beta > threshold ? self : quick_softplus(self, beta)"
  floats: "self * beta > threshold ? self : softplus(self, beta)"
# A negative exponent magnifies its own rounding, of which there is none if beta is 1.
accuracy:
  magnitude: abs(result) * (1 + aten("relu", {-self * beta}) * (beta.real() != 1))
