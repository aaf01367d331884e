# The formula is right, but no case has a negative input to show it.
schema: "aten::abs(Tensor self) -> Tensor"
kernel: elementwise
dtypes: [float32]
expr: "self < 0.0 ? -self : self"
draw:
  self: operand().within(1, 9)
# One mutant of this does not compile, and the other is never called.
glsl: |
  int unused(vec2 a) { return int(a[1]) + int(a.x); }
