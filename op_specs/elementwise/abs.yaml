schema: "aten::abs(Tensor self) -> Tensor"
kernel: elementwise
dtypes: [ints, floats]
expr: abs(self)
accuracy: equal
