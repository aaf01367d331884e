schema:
  - "aten::permute(Tensor(a) self, int[] dims) -> Tensor(a)"
  - "aten::permute_copy(Tensor self, int[] dims) -> Tensor"
kernel: copy
dtypes: [all]
host: view_of(call, self, permuted(self.sizes, dims))
draw:
  dims: permutation(self.rank())
cases:
  - {args: [{shape: [3, 67, 37]}, [0, 2, 1]], dtypes: [int8, float16, float32, int64], note: a transposition off the quads}
  - {args: [{shape: [63, 35]}, [1, 0]], dtypes: [int8, float32], note: the same up to the edge of a tile}
  - {args: [{shape: [68, 132]}, [1, 0]], dtypes: [plain], note: tiles with ragged edges}
  - {args: [{shape: [3, 20, 2, 72]}, [2, 0, 3, 1]], dtypes: [plain], note: a batch of tiles}
  - {args: [{shape: [9, 70, 5, 12]}, [0, 2, 1, 3]], dtypes: [plain], note: whole quads}
bench:
  - {args: [{shape: [4096, 4096]}, [1, 0]]}
  - {args: [{shape: [32, 256, 56, 56]}, [0, 2, 3, 1]]}
  - {args: [{shape: [8, 1024, 32, 128]}, [0, 2, 1, 3]]}
