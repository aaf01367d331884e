schema: "aten::baddbmm(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor"
kernel: matmul
dtypes: [floats]
host: add_matmul(call, 3, self, batch1, batch2, beta, alpha)
# With alpha at 0, ATen leaves the batches unread as BLAS does, but only if they are large.
# It overlooks mixed dtypes if the result is empty.
reference: |
  require<AtenRejected>(batch1.dtype() == batch2.dtype(), "the batches' dtypes differ");
  const auto read = [&](const Ref& batch) { return alpha.real() == 0 ? aten("zeros_like", {batch}) : batch; };
  return aten("baddbmm", {self, read(batch1), read(batch2), beta, alpha});
accuracy:
  # Before alpha scales it, the sum may overflow, and its subnormal terms may count as 0.
  magnitude: >-
    of_abs() + aten("threshold", {aten("bmm", {abs(batch1), abs(batch2)}), 3.4e38, 0})
    + abs(alpha) * batch1.size(-1) * 0x1p-103
  terms: batch1.size(-1)
unchecked:
  beta: &range ATen does not check its range if there is nothing to multiply
  alpha: *range
draw:
  self: tensor(broadcast_from({batches, m, n}))
  batch1: tensor({batches, m, k})
  batch2: tensor({batches, k, n})
cases:
  - {args: [{shape: [2], values: [inf, nan]}, {shape: [3, 2, 4]}, {shape: [3, 4, 2]}], kwargs: {beta: 0}}
  - {args: [{shape: [128, 67, 1]}, {shape: [128, 67, 20]}, {shape: [128, 20, 72]}], note: large tiles}
