schema: "aten::erf(Tensor self) -> Tensor"
kernel: elementwise
dtypes: [floats]
promotion: float
expr: erf(self)
