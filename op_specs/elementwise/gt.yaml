schema:
  - "aten::gt.Tensor(Tensor self, Tensor other) -> Tensor"
  - "aten::gt.Scalar(Tensor self, Scalar other) -> Tensor"
kernel: elementwise
dtypes: [integral, floats]
result: bool
expr: self > other
