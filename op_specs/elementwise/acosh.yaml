schema: "aten::acosh(Tensor self) -> Tensor"
kernel: elementwise
dtypes: [floats]
promotion: float
expr: acosh(self)
