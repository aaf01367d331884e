schema:
  - "aten::mean.dim(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor"
  - schema: "aten::mean(Tensor self, *, ScalarType? dtype=None) -> Tensor"
    paths: []
    host: call.invoke("aten.mean.dim", {self, std::nullopt, false, dtype})
kernel: reduction
dtypes: [floats]
combine: a + b
finish: div(state, count)
host: |
  // Unlike sum, ATen's mean does not round the terms to a 16-bit `dtype`.
  if (self.dtype != call.dtype() && element_size(call.dtype()) == 2) {
    const Operands wide = call.invoke("aten.mean.dim", {self, dim, keepdim, Dtype::Float32});
    return {call.cast(wide.front(), call.dtype())};
  }
  return {reduce(call, self, dim, keepdim)};
draw:
  # The float64 answer does round the terms first, so it is no guide to those that overflow.
  is_narrowed: dtype && *dtype != test_dtype() && element_size(*dtype) == 2
  self: "is_narrowed ? operand().within(-65504, 65504) : operand()"
accuracy:
  # The sum may overflow where the mean would not, as in ATen.
  magnitude: |
    const Ref sum = of_abs() * (self.numel() / result.numel());
    return aten("where.self", {aten("gt.Scalar", {sum, 0x1.fffffep127}), sum, of_abs()});
  terms: self.numel() / result.numel()
cases:
  - {args: [{shape: [2, 160, 160], range: [3, 5]}, [1, 2]], dtypes: [float16], note: the sum passes 65504}
  - {args: [{shape: [2], values: [100000, -99000]}, [0], false, float16], note: no term fits float16}
bench:
  - {args: [{shape: [64, 2048, 7, 7]}, [2, 3], true]}
