schema: "aten::maximum(Tensor self, Tensor other) -> Tensor"
kernel: elementwise
dtypes: [integral, floats]
expr: maximum(self, other)
accuracy: equal
