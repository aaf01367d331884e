schema: "aten::tanh(Tensor self) -> Tensor"
kernel: elementwise
dtypes: [floats]
promotion: float
expr: tanh(self)
