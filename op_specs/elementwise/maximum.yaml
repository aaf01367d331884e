schema: "aten::maximum(Tensor self, Tensor other) -> Tensor"
kernel: elementwise
dtypes: [integral, floats]
expr: maximum(self, other)
accuracy: equal
cases:
  - {args: [{shape: [65601], dtype: int8}, {shape: [2, 1]}], dtypes: [int32, int64, float32], options: {storage: buffer}, note: bytes widen as they are gathered}
