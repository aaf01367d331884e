schema: "aten::neg(Tensor self) -> Tensor"
kernel: elementwise
dtypes: [ints, floats]
expr: -self
accuracy: equal
