schema:
  - schema: "aten::scatter.src(Tensor self, int dim, Tensor index, Tensor src) -> Tensor"
    host: put(call, self, select_elements(call, self, dim, index), corner_of(src, index))
  - schema: "aten::scatter.value(Tensor self, int dim, Tensor index, Scalar value) -> Tensor"
    host: put(call, self, select_elements(call, self, dim, index), repeated(call, self, value, index))
    rounded: [value]
    # We check that the value fits even if the index is empty, which ATen does not.
    reference: |
      const Ref first = aten("zeros", {Sizes{1}, Dtype::Int64});
      aten("scatter.value", {first.to(self.dtype()), 0, first, value});
      return aten("scatter.value", {self, dim, index, value});
kernel: indexing
dtypes: [plain]
cases:
  - {args: [{shape: [3]}, 0, {shape: [2], values: [0, 3]}, {shape: [2]}], expect: error}
bench:
  - {args: [{shape: [4096, 4096]}, 1, {shape: [4096, 1024], range: [0, 4095]}, {shape: [4096, 1024]}]}
