schema: >-
  aten::slice_scatter(Tensor self, Tensor src, int dim=0, SymInt? start=None, SymInt? end=None,
  SymInt step=1) -> Tensor
kernel: join
dtypes: [all]
tensors: {src: [all]}
host: slice_scatter(call, self, src, slice_range(self.sizes, dim, start, end, step))
draw:
  least_rank: 1
  self: part
  length: self.size(dim)
  first: between(0, length / 2)
  last: between(first, length)
  start: 'first == 0 ? maybe(-length - 1) : flag() ? first : first - length'
  end: 'last == length ? maybe(INT64_MAX) : flag() ? last : last - length'
  step: one_of({1, 1, 2, 3, 7})
  src: |
    TensorDraw drawn = insert.castable_to(self.dtype);
    drawn.sizes[wrap_dim(dim, self.rank())] = ceil_div(last - first, step);
    return drawn;
cases:
  - {args: [{shape: [31, 1101]}, {shape: [31, 6]}, 1, 1095], dtypes: [float16], note: a sparse insert that ends each row}
  - {args: [{shape: [33, 1021]}, {shape: [33, 502]}, 1, 3, 505], dtypes: [int8, float32], note: several quads in flight}
bench:
  - {args: [{shape: [4096, 4096]}, {shape: [4096, 1024]}, 1, 1024, 2048]}
