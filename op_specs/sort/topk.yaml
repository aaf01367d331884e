schema: >-
  aten::topk(Tensor self, SymInt k, int dim=-1, bool largest=True, bool sorted=True)
  -> (Tensor values, Tensor indices)
kernel: sort
dtypes: [ints, floats, float64]
omits: {bool: ATen has no topk of bool}
host: sort_along(call, self, dim, largest, k)
# ATen checks the call, but leaves open the order of ties, and any order if not `sorted`.
reference: |
  const Ref top = aten("topk", {self, k, dim, largest, sorted});
  const Ref all = aten("sort.stable", {self, true, dim, largest});
  const auto first = [&](const Ref& whole) { return aten("narrow", {whole, dim, 0, k}); };
  return self.rank() == 0 ? top : Ref(std::vector{first(all[0]), first(all[1])});
draw:
  k: "flag() ? between(0, self.size(dim)) : std::min(self.size(dim), any_size(64))"
cases:
  - {args: [{shape: [2, 280001]}, 5], dtypes: [float32], options: {storage: buffer}, note: a workgroup picks from several tiles}
  - {args: [{shape: [3, 5000]}, 1500], dtypes: [int64, float32], note: k above a tile}
  - {args: [{shape: [2, 4100]}, 7, -1, false], dtypes: [float16], note: a last run below k}
bench:
  - {args: [{shape: [1, 128256]}, 50]}
  - {args: [{shape: [16777216]}, 100]}
  - {args: [{shape: [262144, 64]}, 8]}
