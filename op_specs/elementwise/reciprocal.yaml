schema: "aten::reciprocal(Tensor self) -> Tensor"
kernel: elementwise
dtypes: [floats]
promotion: float
expr: div(1.0, self)
