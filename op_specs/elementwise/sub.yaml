schema:
  - "aten::sub.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor"
  - "aten::sub.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor"
kernel: elementwise
dtypes: [ints, floats]
rounded: [other, alpha]
expr: self - alpha * other
require: check_subtraction(call, alpha)
accuracy: {magnitude: abs(self) + abs(alpha * other)}
