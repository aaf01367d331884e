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
  - {args: [{shape: [1001, 21]}, 1, {shape: [35], range: [0, 20]}], dtypes: [int8, float32], note: repeated rows}
bench:
  - {args: [{shape: [4096, 4096]}, 0, {shape: [4096], range: [0, 4095]}]}
  - {args: [{shape: [4096, 4096]}, 1, {shape: [4096], range: [0, 4095]}]}
