schema: "aten::mish(Tensor self) -> Tensor"
kernel: elementwise
dtypes: [floats]
expr: mish(self)
