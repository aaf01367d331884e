schema:
  - "aten::bitwise_and.Tensor(Tensor self, Tensor other) -> Tensor"
  - "aten::bitwise_and.Scalar(Tensor self, Scalar other) -> Tensor"
kernel: elementwise
dtypes: [integral]
expr: self & other
