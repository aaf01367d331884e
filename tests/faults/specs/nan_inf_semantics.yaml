# A NaN in self loses the comparison, and is dropped.
schema: "aten::maximum(Tensor self, Tensor other) -> Tensor"
kernel: elementwise
dtypes: [int32, float32]
expr: "self > other ? self : other"
