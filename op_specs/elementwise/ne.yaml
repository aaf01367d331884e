schema:
  - "aten::ne.Tensor(Tensor self, Tensor other) -> Tensor"
  - "aten::ne.Scalar(Tensor self, Scalar other) -> Tensor"
kernel: elementwise
dtypes: [integral, floats]
result: bool
expr: self != other
