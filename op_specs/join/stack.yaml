schema: "aten::stack(Tensor[] tensors, int dim=0) -> Tensor"
kernel: join
dtypes: [all]
promotion: common
host: stack(call, tensors, dim)
draw:
  least_rank: 0
  dim: between(-part.rank() - 1, part.rank())
  tensors: std::vector<TensorDraw>(part_count, part)
cases:
  - {args: [[{shape: [16411]}, {shape: [16411]}], 1], dtypes: [int8, float32], note: interleaved}
bench:
  - {args: [[{shape: [2048, 4096]}, {shape: [2048, 4096]}], -1]}
