schema: "aten::sigmoid(Tensor self) -> Tensor"
kernel: elementwise
dtypes: [floats]
promotion: float
expr: sigmoid(self)
