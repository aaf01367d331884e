schema: "aten::flip(Tensor self, int[] dims) -> Tensor"
kernel: copy
dtypes: [all]
host: view_of(call, self, flipped(self.sizes, dims))
cases:
  - {args: [{shape: [260, 132]}, [0]], dtypes: [plain], note: whole quads}
