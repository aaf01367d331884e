schema: "aten::floor_divide(Tensor self, Tensor other) -> Tensor"
kernel: elementwise
dtypes: [ints, floats]
rounded: []
expr:
  ints: "other == 0 ? fault(element) : floor_divide(self, other)"
  floats: floor_divide(self, other)
fault: integer division by zero
draw: {other: "is_floating(test_dtype()) ? operand() : operand().nonzero()"}
paths: [map, unrounded]
cases:
  - name: other is outside float16's range
    args: [{shape: [3, 5], range: [-0.5, 0.5]}, {shape: [], dtype: float32, values: [0.00001]}]
    dtypes: [float16, bfloat16]
