schema:
  - "aten::ge.Tensor(Tensor self, Tensor other) -> Tensor"
  - "aten::ge.Scalar(Tensor self, Scalar other) -> Tensor"
kernel: elementwise
dtypes: [integral, floats]
result: bool
expr: self >= other
