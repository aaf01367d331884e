schema: "aten::floor(Tensor self) -> Tensor"
kernel: elementwise
dtypes: [ints, floats]
expr: {ints: self, floats: floor(self)}
accuracy: equal
