schema: "aten::mish(Tensor self) -> Tensor"
kernel: elementwise
dtypes: [floats]
expr:
  float16: quick_mish(self)
  floats: mish(self)
