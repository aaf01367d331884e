schema: "aten::round(Tensor self) -> Tensor"
kernel: elementwise
dtypes: [ints, floats]
expr: {ints: self, floats: round(self)}
accuracy: equal
