schema: "aten::logical_or(Tensor self, Tensor other) -> Tensor"
kernel: elementwise
dtypes: [integral, floats]
result: bool
expr: self != 0 || other != 0
