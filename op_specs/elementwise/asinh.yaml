schema: "aten::asinh(Tensor self) -> Tensor"
kernel: elementwise
dtypes: [floats]
promotion: float
expr:
  float16: quick_asinh(self)
  floats: asinh(self)
