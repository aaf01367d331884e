schema: "aten::sqrt(Tensor self) -> Tensor"
kernel: elementwise
dtypes: [floats]
promotion: float
expr: sqrt(self)
