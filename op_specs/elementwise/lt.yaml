schema:
  - "aten::lt.Tensor(Tensor self, Tensor other) -> Tensor"
  - "aten::lt.Scalar(Tensor self, Scalar other) -> Tensor"
kernel: elementwise
dtypes: [integral, floats]
result: bool
expr: self < other
