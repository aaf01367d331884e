schema:
  - schema: "aten::div.Tensor_mode(Tensor self, Tensor other, *, str? rounding_mode) -> Tensor"
    draw: {other: "is_floating(test_dtype()) ? operand() : operand().nonzero()"}
  - "aten::div.Scalar_mode(Tensor self, Scalar other, *, str? rounding_mode) -> Tensor"
kernel: elementwise
dtypes: [integral, floats]
choices: {rounding_mode: [trunc, floor]}
rounded: []
paths: []
host: |
  const char* rounding = rounding_mode == "floor" ? "aten.floor_divide.default"
                                                  : "vkops.trunc_divide.default";
  const char* op = rounding_mode ? rounding : "aten.div.Tensor";
  return call.invoke(op, {call.argument(0), call.argument(1)});
