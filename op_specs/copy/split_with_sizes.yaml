schema:
  - "aten::split_with_sizes(Tensor(a -> *) self, SymInt[] split_sizes, int dim=0) -> Tensor(a)[]"
  - "aten::split_with_sizes_copy(Tensor self, SymInt[] split_sizes, int dim=0) -> Tensor[]"
kernel: copy
dtypes: [all]
host: split_with_sizes(call, self, split_sizes, dim)
draw:
  self: tensor(any_shape({.min_rank = 1}))
  split_sizes: |
    Sizes parts{self.size(dim)};
    for (int64_t cuts = between(0, 3); cuts > 0; --cuts) {
      const int64_t rest = between(0, parts.back());
      parts.back() -= rest;
      parts.push_back(rest);
    }
    return parts;
