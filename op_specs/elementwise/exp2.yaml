schema: "aten::exp2(Tensor self) -> Tensor"
kernel: elementwise
dtypes: [floats]
promotion: float
expr: exp2(self)
