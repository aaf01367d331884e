schema: >-
  aten::repeat_interleave.self_int(Tensor self, SymInt repeats, int? dim=None, *,
  SymInt? output_size=None) -> Tensor
kernel: copy
dtypes: [all]
host: repeat_interleave(call, self, repeats, dim, output_size)
draw:
  self: tensor(any_shape({.most = 10'000}))
  repeats: one_of({2, 1, 3, 4, 5, 0})
  output_size: 'maybe(repeats * (dim ? self.size(*dim) : self.numel()))'
