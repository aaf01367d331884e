schema: "aten::atan2(Tensor self, Tensor other) -> Tensor"
kernel: elementwise
dtypes: [floats]
promotion: float
expr: atan2(self, other)
