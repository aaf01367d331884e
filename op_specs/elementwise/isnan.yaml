schema: "aten::isnan(Tensor self) -> Tensor"
kernel: elementwise
dtypes: [integral, floats]
result: bool
expr: {integral: "false", floats: isnan(self)}
