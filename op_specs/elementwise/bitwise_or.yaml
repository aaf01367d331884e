schema:
  - "aten::bitwise_or.Tensor(Tensor self, Tensor other) -> Tensor"
  - "aten::bitwise_or.Scalar(Tensor self, Scalar other) -> Tensor"
kernel: elementwise
dtypes: [integral]
expr: self | other
