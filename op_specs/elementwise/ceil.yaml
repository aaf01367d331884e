schema: "aten::ceil(Tensor self) -> Tensor"
kernel: elementwise
dtypes: [ints, floats]
expr: {ints: self, floats: ceil(self)}
accuracy: equal
