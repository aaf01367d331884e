schema:
  - "aten::pow.Tensor_Tensor(Tensor self, Tensor exponent) -> Tensor"
  - schema: "aten::pow.Scalar(Scalar self, Tensor exponent) -> Tensor"
    promote: [self]
    rounded: [self]
  - schema: "aten::pow.Tensor_Scalar(Tensor self, Scalar exponent) -> Tensor"
    dtypes: [integral, floats]
    promote: [exponent]
    rounded: [exponent]
    # ATen's roots differ from its powers at -0 and -inf. It does not use them for float16.
    # Models mostly square and cube, which need no logarithm.
    expr:
      integral: pow(self, exponent)
      float16: >-
        exponent == 2.0 ? self * self : exponent == 3.0 ? self * self * self : quick_pow(self, exponent)
      floats: >-
        exponent == 2.0 ? self * self : exponent == 3.0 ? self * self * self :
        exponent == 0.5 ? sqrt(self) : exponent == -0.5 ? rsqrt(self) : pow(self, exponent)
    require: check_exponent(call, exponent)
kernel: elementwise
dtypes: [ints, floats]
expr:
  ints: pow(self, exponent)
  float16: quick_pow(self, exponent)
  floats: pow(self, exponent)
