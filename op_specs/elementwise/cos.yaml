schema: "aten::cos(Tensor self) -> Tensor"
kernel: elementwise
dtypes: [floats]
promotion: float
expr: cos(self)
