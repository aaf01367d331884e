schema: "aten::addmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor"
kernel: matmul
dtypes: [floats]
host: add_matmul(call, 2, self, mat1, mat2, beta, alpha)
accuracy:
  # Before alpha scales it, the sum may overflow, and its subnormal terms may count as 0.
  magnitude: >-
    of_abs() + aten("threshold", {aten("mm", {abs(mat1), abs(mat2)}), 3.4e38, 0})
    + abs(alpha) * mat1.size(-1) * 0x1p-103
  terms: mat1.size(-1)
unchecked:
  beta: &range ATen does not check its range if there is nothing to multiply
  alpha: *range
draw:
  self: tensor(broadcast_from({m, n}))
  mat1: tensor({m, k})
  mat2: tensor({k, n})
cases:
  - {args: [{shape: [2], values: [nan, inf]}, {shape: [3, 5]}, {shape: [5, 2]}], kwargs: {beta: 0}}
  - {args: [{shape: [2]}, {shape: [1, 2], values: [nan, inf]}, {shape: [2, 2]}], kwargs: {alpha: 0}}
bench:
  - {args: [{shape: [3072]}, {shape: [50, 768]}, {shape: [768, 3072]}], flops: 235929600}
