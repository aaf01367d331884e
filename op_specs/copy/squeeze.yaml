schema:
  - schema: "aten::squeeze.dim(Tensor(a) self, int dim) -> Tensor(a)"
    host: reshape(call, self, squeezed_shape(self.sizes, {dim}))
  - "aten::squeeze.dims(Tensor(a) self, int[] dim) -> Tensor(a)"
  - "aten::squeeze_copy.dims(Tensor self, int[] dim) -> Tensor"
kernel: copy
dtypes: [all]
host: reshape(call, self, squeezed_shape(self.sizes, dim))
draw:
  self: |
    Sizes shape = any_shape({.max_rank = kMaxRank - 2});
    for (int64_t ones = between(0, 2); ones > 0; --ones) {
      shape.insert(shape.begin() + between(0, std::ssize(shape)), 1);
    }
    return tensor(shape);
