schema:
  - "aten::add.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor"
  - "aten::add.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor"
kernel: elementwise
dtypes: [integral, floats]
rounded: [other, alpha]
expr: self + alpha * other
require: check_alpha(call, alpha)
accuracy: {magnitude: abs(self) + abs(alpha * other)}
bench:
  - {args: [{shape: [4096, 4096]}, {shape: [4096, 4096]}]}
  - {args: [{shape: [64, 256, 56, 56]}, {shape: [1, 256, 1, 1]}]}
  - {args: [{shape: [8, 8]}, {shape: [8, 8]}], note: the round trip's fixed cost}
