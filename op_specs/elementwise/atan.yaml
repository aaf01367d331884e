schema: "aten::atan(Tensor self) -> Tensor"
kernel: elementwise
dtypes: [floats]
promotion: float
expr: atan(self)
