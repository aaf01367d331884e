schema: "aten::rsqrt(Tensor self) -> Tensor"
kernel: elementwise
dtypes: [floats]
promotion: float
expr: rsqrt(self)
