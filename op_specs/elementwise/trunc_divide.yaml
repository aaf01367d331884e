# The mode 'trunc' of div, for which ATen has no op like floor_divide.
schema: "vkops::trunc_divide(Tensor self, Tensor other) -> Tensor"
kernel: elementwise
dtypes: [ints, floats]
rounded: []
expr:
  ints: "other == 0 ? fault(element) : trunc_divide(self, other)"
  floats: trunc(div(self, other))
fault: integer division by zero
# For integers, ATen's own traps on the lowest value over -1, where floor_divide wraps.
reference: |
  const Ref floored = aten("floor_divide", {self, other});
  if (is_floating(floored.dtype())) return aten("div.Tensor_mode", {self, other, "trunc"});
  const Ref rest = aten("fmod.Tensor", {self, other});
  return floored + aten("ne.Tensor", {rest, aten("remainder.Tensor", {self, other})});
draw: {other: "is_floating(test_dtype()) ? operand() : operand().nonzero()"}
paths: [map, unrounded]
cases:
  - name: other is outside float16's range
    args: [{shape: [3, 5], range: [-0.5, 0.5]}, {shape: [], dtype: float32, values: [0.00001]}]
    dtypes: [float16, bfloat16]
