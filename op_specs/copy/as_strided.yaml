# The strides count elements of `self` in row-major order, however the caller's tensor was laid out.
schema: "aten::as_strided(Tensor(a) self, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor(a)"
kernel: copy
dtypes: [all]
host: view_of(call, self, restrided(self.sizes, size, stride, storage_offset.value_or(0)))
draw:
  size: any_shape()
  stride: |
    Sizes steps;
    for (const int64_t length : size) steps.push_back(between(0, std::min<int64_t>(20'000 / (length + 1), 9)));
    return steps;
  storage_offset: maybe(between(0, 9))
  self: |
    int64_t last = storage_offset.value_or(0);
    for (size_t i = 0; i < size.size(); ++i) last += std::max<int64_t>(size[i] - 1, 0) * stride[i];
    const int64_t rows = between(1, 3);
    return tensor({rows, last / rows + 1});
