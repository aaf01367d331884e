schema: "aten::tan(Tensor self) -> Tensor"
kernel: elementwise
dtypes: [floats]
promotion: float
expr: tan(self)
