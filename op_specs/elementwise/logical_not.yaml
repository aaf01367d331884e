schema: "aten::logical_not(Tensor self) -> Tensor"
kernel: elementwise
dtypes: [integral, floats]
result: bool
expr: self == 0
