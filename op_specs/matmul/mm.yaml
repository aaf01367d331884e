schema: "aten::mm(Tensor self, Tensor mat2) -> Tensor"
kernel: matmul
dtypes: [floats]
host: matmul(call, 2, self, mat2)
accuracy: {magnitude: of_abs(), terms: self.size(-1)}
draw:
  self: tensor({m, k})
  mat2: tensor({k, n})
cases:
  - {args: [{shape: [330, 205]}, {shape: [205, 324]}], dtypes: [float16, bfloat16], note: operands that are packed for the matrix units}
  - {args: [{shape: [70, 1001]}, {shape: [1001, 67]}], dtypes: [float16, bfloat16], note: the same with split terms}
  - {args: [{shape: [70, 136]}, {shape: [136, 72]}], dtypes: [float16, bfloat16], note: operands that lie in chunks}
  - {args: [{shape: [36, 44]}, {shape: [44, 68]}], dtypes: [floats], note: tiles that finish}
  - {args: [{shape: [3, 44]}, {shape: [44, 68]}], dtypes: [floats], note: teams that finish}
  - {args: [{shape: [1, 1100]}, {shape: [1100, 200]}], note: teams across columns with split terms}
  - {args: [{shape: [1, 1024]}, {shape: [1024, 256]}], dtypes: [floats], note: splits shorter than the longest round of steps}
  - {args: [{shape: [1, 100001]}, {shape: [100001, 1]}], note: one long sum}
  - {args: [{shape: [1, 4], values: [300, 300, 300, 300]}, {shape: [4, 1], values: [300, 300, -300, -299]}],
     dtypes: [float16], note: sums that pass float16's range on the way}
bench:
  - {args: [{shape: [2048, 2048]}, {shape: [2048, 2048]}], dtypes: [floats], flops: 17179869184}
  - {args: [{shape: [1, 4096]}, {shape: [4096, 4096]}]}
