schema: "aten::unfold_copy(Tensor self, int dimension, int size, int step) -> Tensor"
kernel: copy
dtypes: [all]
host: view_of(call, self, unfolded(self.sizes, dimension, size, step))
draw:
  self: tensor(any_shape({.most = 10'000}))
  size: between(0, std::min<int64_t>(self.size(dimension), 9))
  step: between(1, 5)
