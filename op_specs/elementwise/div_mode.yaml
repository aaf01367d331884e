schema:
  - schema: "aten::div.Tensor_mode(Tensor self, Tensor other, *, str? rounding_mode) -> Tensor"
    draw:
      # ATen traps on the lowest integer over -1. The ops that do the work are given every value.
      self: &dividend operand().within(-1e9, 1e9)
      other: operand().nonzero()
  - schema: "aten::div.Scalar_mode(Tensor self, Scalar other, *, str? rounding_mode) -> Tensor"
    draw: {self: *dividend}
kernel: elementwise
dtypes: [integral, floats]
choices: {rounding_mode: [trunc, floor]}
result: {bool: float32}
rounded: []
paths: []
host: |
  const char* rounding = rounding_mode == "floor" ? "aten.floor_divide.default"
                                                  : "vkops.trunc_divide.default";
  const char* op = rounding_mode ? rounding : "aten.div.Tensor";
  return call.invoke(op, {call.argument(0), call.argument(1)});
