schema: "aten::expm1(Tensor self) -> Tensor"
kernel: elementwise
dtypes: [floats]
promotion: float
expr: expm1(self)
