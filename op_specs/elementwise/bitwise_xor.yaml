schema:
  - "aten::bitwise_xor.Tensor(Tensor self, Tensor other) -> Tensor"
  - "aten::bitwise_xor.Scalar(Tensor self, Scalar other) -> Tensor"
kernel: elementwise
dtypes: [integral]
expr: self ^ other
