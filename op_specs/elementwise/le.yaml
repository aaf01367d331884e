schema:
  - "aten::le.Tensor(Tensor self, Tensor other) -> Tensor"
  - "aten::le.Scalar(Tensor self, Scalar other) -> Tensor"
kernel: elementwise
dtypes: [integral, floats]
result: bool
expr: self <= other
