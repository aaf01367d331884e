schema: "aten::bitwise_not(Tensor self) -> Tensor"
kernel: elementwise
dtypes: [integral]
expr: {bool: self == 0, ints: ~self}
