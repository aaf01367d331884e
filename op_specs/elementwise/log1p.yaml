schema: "aten::log1p(Tensor self) -> Tensor"
kernel: elementwise
dtypes: [floats]
promotion: float
expr: log1p(self)
