schema:
  - "aten::view(Tensor(a) self, SymInt[] size) -> Tensor(a)"
  - "aten::view_copy(Tensor self, SymInt[] size) -> Tensor"
kernel: copy
dtypes: [all]
host: reshape(call, self, inferred_shape(self.sizes, size))
draw:
  size: |
    Sizes shape;
    for (const int64_t from : permutation(self.rank())) {
      if (shape.empty() || !one_in(3)) shape.push_back(1);
      shape.back() *= self.size(from);
    }
    if (shape.size() < kMaxRank && one_in(4)) shape.push_back(1);
    if (!shape.empty() && flag()) shape[between(0, std::ssize(shape) - 1)] = -1;
    return shape;
