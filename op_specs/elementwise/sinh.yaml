schema: "aten::sinh(Tensor self) -> Tensor"
kernel: elementwise
dtypes: [floats]
promotion: float
expr: sinh(self)
