schema: "aten::isinf(Tensor self) -> Tensor"
kernel: elementwise
dtypes: [integral, floats]
result: bool
expr: {integral: "false", floats: isinf(self)}
