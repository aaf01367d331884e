schema: "aten::gather(Tensor self, int dim, Tensor index, *, bool sparse_grad=False) -> Tensor"
kernel: indexing
dtypes: [plain]
host: take(call, self, select_elements(call, self, dim, index))
cases:
  - {args: [{shape: [3]}, 0, {shape: [2], values: [0, 4294967297]}], expect: error}
  - {args: [{shape: [3]}, 0, {shape: [2], values: [0, -1]}], expect: error}
bench:
  - {args: [{shape: [4096, 4096]}, 1, {shape: [4096, 1024], range: [0, 4095]}]}
