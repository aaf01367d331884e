schema: "aten::log10(Tensor self) -> Tensor"
kernel: elementwise
dtypes: [floats]
promotion: float
expr: log10(self)
