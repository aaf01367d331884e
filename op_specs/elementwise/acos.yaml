schema: "aten::acos(Tensor self) -> Tensor"
kernel: elementwise
dtypes: [floats]
promotion: float
expr: acos(self)
