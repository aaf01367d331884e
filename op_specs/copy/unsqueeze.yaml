schema:
  - "aten::unsqueeze(Tensor(a) self, int dim) -> Tensor(a)"
  - "aten::unsqueeze_copy(Tensor self, int dim) -> Tensor"
kernel: copy
dtypes: [all]
host: reshape(call, self, unsqueezed_shape(self.sizes, dim))
draw:
  dim: between(-self.rank() - 1, self.rank())
