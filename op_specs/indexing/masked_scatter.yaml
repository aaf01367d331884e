schema: "aten::masked_scatter(Tensor self, Tensor mask, Tensor source) -> Tensor"
kernel: indexing
dtypes: [plain]
host: masked_scatter(call, self, mask, source)
draw:
  self: operand()
  whole: broadcast(self.sizes, mask.sizes)
  source: "tensor(flag() ? whole : Sizes{numel(whole) * between(2, 5) / 4})"
cases:
  - {args: [{shape: [33001]}, {shape: [33001]}, {shape: [33001]}], dtypes: [int8], note: several quads in flight}
  - {args: [{shape: [3]}, &two {shape: [3], values: [1, 0, 1]}, {shape: [2]}]}
  - {args: [{shape: [3]}, *two, {shape: [1]}], expect: error}
  - {args: [{shape: [3]}, {shape: [3], values: [0, 0, 0]}, {shape: [0]}], note: nothing to take}
bench:
  - {args: [{shape: [4096, 4096]}, {shape: [4096, 4096]}, {shape: [4096, 4096]}]}
