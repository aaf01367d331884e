schema: "aten::hardshrink(Tensor self, Scalar lambd=0.5) -> Tensor"
kernel: elementwise
dtypes: [floats]
rounded: [lambd]
expr: "abs(self) <= lambd ? 0.0 : self"
accuracy: equal
