schema: "aten::lerp.Tensor(Tensor self, Tensor end, Tensor weight) -> Tensor"
kernel: elementwise
dtypes: [floats]
# It starts from the nearer end, so that both ends are exact. The difference of tiny ends would be
# flushed, so they are scaled up.
expr: |
  float scale = max(abs(self), abs(end)) < 1e-30 ? 4294967296.0 : 1.0;
  precise float span = end * scale - self * scale;
  bool is_early = abs(weight) < 0.5;
  float origin = is_early ? self : end;
  precise float scaled = fma(is_early ? weight : weight - 1.0, span, origin * scale);
  return scale == 1.0 ? scaled : scaled / 4294967296.0;
require: check_lerp(self, end, weight)
accuracy: {magnitude: abs(self) + abs(end) + abs(weight * (end - self))}
draw:
  end: operand().as(self.dtype)
  weight: "one_in(4) ? operand() : operand().as(self.dtype)"
