schema: "aten::atanh(Tensor self) -> Tensor"
kernel: elementwise
dtypes: [floats]
promotion: float
expr: atanh(self)
