schema: "aten::log2(Tensor self) -> Tensor"
kernel: elementwise
dtypes: [floats]
promotion: float
expr: log2(self)
