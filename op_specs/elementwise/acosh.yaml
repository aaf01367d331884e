schema: "aten::acosh(Tensor self) -> Tensor"
kernel: elementwise
dtypes: [floats]
promotion: float
expr:
  float16: quick_acosh(self)
  floats: acosh(self)
