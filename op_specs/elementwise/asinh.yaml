schema: "aten::asinh(Tensor self) -> Tensor"
kernel: elementwise
dtypes: [floats]
promotion: float
expr: asinh(self)
