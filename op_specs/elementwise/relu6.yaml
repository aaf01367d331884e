schema: "aten::relu6(Tensor self) -> Tensor"
kernel: elementwise
dtypes: [ints, floats]
expr: minimum(maximum(self, 0), 6)
accuracy: equal
