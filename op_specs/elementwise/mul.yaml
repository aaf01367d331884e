schema:
  - "aten::mul.Tensor(Tensor self, Tensor other) -> Tensor"
  - "aten::mul.Scalar(Tensor self, Scalar other) -> Tensor"
kernel: elementwise
dtypes: [integral, floats]
expr: self * other
