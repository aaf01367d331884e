schema: "aten::t(Tensor(a) self) -> Tensor(a)"
kernel: copy
dtypes: [all]
require: require(self.rank() <= 2, "self has the shape ", self.sizes, ", but may have at most 2 dims")
host: view_of(call, self, dims_swapped(self.sizes, 0, -1))
draw:
  self: tensor(any_shape({.max_rank = 2}))
