schema: "aten::diagonal(Tensor(a) self, int offset=0, int dim1=0, int dim2=1) -> Tensor(a)"
kernel: copy
dtypes: [all]
host: view_of(call, self, diagonal_of(self.sizes, offset, dim1, dim2))
draw:
  self: tensor(any_shape({.min_rank = 2}))
  order: permutation(self.rank())
  dim1: order[0]
  dim2: order[1]
  offset: 'one_in(5) ? between(-40, 40) : between(1 - self.size(dim1), self.size(dim2) - 1)'
