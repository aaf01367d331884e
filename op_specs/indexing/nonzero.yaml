schema: "aten::nonzero(Tensor self) -> Tensor"
kernel: indexing
dtypes: [plain]
result: int64
host: nonzero(call, self)
cases:
  - {args: [{shape: [2, 3], values: [-0.0, nan, 0.0, 1e-40, -inf, 0.0]}], dtypes: [floats, float64]}
  - {args: [{shape: [3, 5], range: [0, 0]}]}
bench:
  - {args: [{shape: [2048, 2048]}], dtypes: [bool]}
