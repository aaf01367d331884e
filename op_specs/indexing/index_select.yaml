schema: "aten::index_select(Tensor self, int dim, Tensor index) -> Tensor"
kernel: indexing
dtypes: [plain]
host: index_select(call, self, dim, index)
draw:
  count: "self.rank() == 0 ? 1 : any_size(1 + 60'000 * self.size(dim) / (self.numel() + 1))"
  index: >-
    tensor(one_in(6) ? Sizes{} : Sizes{one_in(12) ? 0 : count})
        .within(0, std::max<int64_t>(self.size(dim) - 1, 0))
cases:
  - {args: [{shape: [65, 1027]}, 1, {shape: [601], range: [0, 1026]}], dtypes: [int8, float16, float32, int64], note: staged rows off whole quads}
  - {args: [{shape: [64, 4096]}, 1, {shape: [1028], range: [0, 4095]}], dtypes: [int8, float32, int64], note: the longest staged rows of float32}
  - {args: [{shape: [64, 257]}, 1, {shape: [259], range: [-3, 260]}], dtypes: [int8], expect: error}
  - {args: [{shape: [1001, 21]}, 1, {shape: [35], range: [0, 20]}], dtypes: [int8, float32], note: repeated rows}
bench:
  - {args: [{shape: [4096, 4096]}, 0, {shape: [4096], range: [0, 4095]}]}
  - {args: [{shape: [4096, 4096]}, 1, {shape: [4096], range: [0, 4095]}]}
