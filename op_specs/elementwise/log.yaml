schema: "aten::log(Tensor self) -> Tensor"
kernel: elementwise
dtypes: [floats]
promotion: float
expr: log(self)
