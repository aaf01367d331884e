schema: "aten::select_scatter(Tensor self, Tensor src, int dim, SymInt index) -> Tensor"
kernel: join
dtypes: [all]
tensors: {src: [all]}
host: select_scatter(call, self, src, select_range(self.sizes, dim, index))
draw:
  least_rank: 1
  self: part
  index: between(-self.size(dim), self.size(dim) - 1)
  src: |
    TensorDraw drawn = insert.castable_to(self.dtype);
    drawn.sizes.erase(drawn.sizes.begin() + wrap_dim(dim, self.rank()));
    return drawn;
cases:
  - {args: [{shape: [31, 1101]}, {shape: [31]}, 1, 2], dtypes: [int8, float32], note: a sparse insert in each lane}
