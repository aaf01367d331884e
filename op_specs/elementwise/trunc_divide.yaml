# The mode 'trunc' of div, for which ATen has no op like floor_divide.
schema: "vkops::trunc_divide(Tensor self, Tensor other) -> Tensor"
kernel: elementwise
dtypes: [ints, floats]
rounded: []
expr:
  ints: "other == 0 ? fault(element) : trunc_divide(self, other)"
  floats: trunc(div(self, other))
fault: integer division by zero
reference: aten("div.Tensor_mode", {self, other, "trunc"})
draw: {other: "is_floating(test_dtype()) ? operand() : operand().nonzero()"}
paths: [map, unrounded]
cases:
  - name: other is outside float16's range
    args: [{shape: [3, 5], range: [-0.5, 0.5]}, {shape: [], dtype: float32, values: [0.00001]}]
    dtypes: [float16, bfloat16]
