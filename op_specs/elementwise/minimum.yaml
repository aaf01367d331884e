schema: "aten::minimum(Tensor self, Tensor other) -> Tensor"
kernel: elementwise
dtypes: [integral, floats]
expr: minimum(self, other)
accuracy: equal
