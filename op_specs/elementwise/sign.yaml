schema: "aten::sign(Tensor self) -> Tensor"
kernel: elementwise
dtypes: [integral, floats]
expr: int(self > 0) - int(self < 0)
accuracy: equal
