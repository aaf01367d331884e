schema: "aten::lerp.Tensor(Tensor self, Tensor end, Tensor weight) -> Tensor"
kernel: elementwise
dtypes: [floats]
# It starts from the nearer end, so that both ends are exact.
expr: "abs(weight) < 0.5 ? fma(weight, end - self, self) : fma(weight - 1.0, end - self, end)"
require: check_lerp(self, end, weight)
accuracy: {magnitude: abs(self) + abs(end) + abs(weight * (end - self))}
draw:
  end: operand().as(self.dtype)
  weight: "one_in(4) ? operand() : operand().as(self.dtype)"
