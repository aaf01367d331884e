schema:
  - "aten::select.int(Tensor(a) self, int dim, SymInt index) -> Tensor(a)"
  - "aten::select_copy.int(Tensor self, int dim, SymInt index) -> Tensor"
kernel: copy
dtypes: [all]
host: view_of(call, self, selected(self.sizes, select_range(self.sizes, dim, index)))
draw:
  self: tensor(any_shape({.min_rank = 1}))
  index: between(-self.size(dim), self.size(dim) - 1)
