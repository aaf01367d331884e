schema:
  - schema: "aten::fmod.Tensor(Tensor self, Tensor other) -> Tensor"
    draw: {other: "is_floating(test_dtype()) ? operand() : operand().nonzero()"}
  - "aten::fmod.Scalar(Tensor self, Scalar other) -> Tensor"
kernel: elementwise
dtypes: [ints, floats]
expr:
  ints: "other == 0 ? fault(element) : fmod(self, other)"
  floats: fmod(self, other)
fault: integer division by zero
