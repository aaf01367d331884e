schema:
  - "aten::eq.Tensor(Tensor self, Tensor other) -> Tensor"
  - "aten::eq.Scalar(Tensor self, Scalar other) -> Tensor"
kernel: elementwise
dtypes: [integral, floats]
result: bool
expr: self == other
