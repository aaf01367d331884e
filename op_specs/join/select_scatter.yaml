schema: "aten::select_scatter(Tensor self, Tensor src, int dim, SymInt index) -> Tensor"
kernel: join
dtypes: [plain]
tensors: {src: [plain]}
host: select_scatter(call, self, src, select_range(self.sizes, dim, index))
draw:
  self: tensor(any_shape({.min_rank = 1}))
  index: between(-self.size(dim), self.size(dim) - 1)
  src: |
    Sizes shape = self.sizes;
    shape.erase(shape.begin() + wrap_dim(dim, self.rank()));
    return tensor(shape).as(src_dtype).castable_to(self.dtype);
