schema:
  - "aten::slice.Tensor(Tensor(a) self, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor(a)"
  - "aten::slice_copy.Tensor(Tensor self, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor"
kernel: copy
dtypes: [all]
host: view_of(call, self, sliced(self.sizes, slice_range(self.sizes, dim, start, end, step)))
draw:
  self: tensor(any_shape({.min_rank = 1}))
  length: self.size(dim)
  start: 'maybe(between(-1, length / 2) - (flag() ? length : 0))'
  end: 'maybe(one_in(6) ? INT64_MAX : between(length / 2, length + 1) - (flag() ? length : 0))'
  step: one_of({1, 1, 2, 3, 7})
cases:
  - {args: [{shape: [300, 132]}, 1, 8, 128], dtypes: [plain], note: whole quads}
  - {args: [{shape: [3, 5]}, 1, 1, null, 1099511627776], note: a step past the end}
bench:
  - {args: [{shape: [4096, 8192]}, 1, 4096]}
