schema: "aten::cosh(Tensor self) -> Tensor"
kernel: elementwise
dtypes: [floats]
promotion: float
expr: cosh(self)
