schema: "aten::trunc(Tensor self) -> Tensor"
kernel: elementwise
dtypes: [ints, floats]
expr: {ints: self, floats: trunc(self)}
accuracy: equal
