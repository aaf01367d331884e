schema: "aten::bmm(Tensor self, Tensor mat2) -> Tensor"
kernel: matmul
dtypes: [floats]
host: matmul(call, 3, self, mat2)
accuracy: {magnitude: of_abs(), terms: self.size(-1)}
draw:
  self: tensor({batches, m, k})
  mat2: tensor({batches, k, n})
cases:
  - {args: [{shape: [128, 65, 64]}, {shape: [128, 64, 72]}], dtypes: [float16], note: whole rounds of the matrix units}
  - {args: [{shape: [256, 65, 20]}, {shape: [256, 20, 68]}], note: the largest tiles}
  - {args: [{shape: [128, 65, 40]}, {shape: [128, 40, 72]}], dtypes: [float16, bfloat16], note: the largest tiles of the matrix units}
  - {args: [{shape: [700, 3, 3]}, {shape: [700, 3, 2]}], note: many products in one workgroup}
bench:
  - {args: [{shape: [96, 512, 64]}, {shape: [96, 64, 512]}], flops: 3221225472}
  - {args: [{shape: [1000000, 4, 4]}, {shape: [1000000, 4, 4]}]}
