schema: "aten::relu(Tensor self) -> Tensor"
kernel: elementwise
dtypes: [ints, floats]
expr: "self < 0 ? 0 : self"
accuracy: equal
