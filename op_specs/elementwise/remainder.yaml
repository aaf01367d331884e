schema:
  - schema: "aten::remainder.Tensor(Tensor self, Tensor other) -> Tensor"
    draw: {other: "is_floating(test_dtype()) ? operand() : operand().nonzero()"}
  - "aten::remainder.Scalar(Tensor self, Scalar other) -> Tensor"
kernel: elementwise
dtypes: [ints, floats]
expr:
  ints: "other == 0 ? fault(element) : remainder(self, other)"
  floats: remainder(self, other)
fault: integer division by zero
