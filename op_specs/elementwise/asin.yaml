schema: "aten::asin(Tensor self) -> Tensor"
kernel: elementwise
dtypes: [floats]
promotion: float
expr: asin(self)
