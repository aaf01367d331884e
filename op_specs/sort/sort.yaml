schema: "aten::sort(Tensor self, int dim=-1, bool descending=False) -> (Tensor values, Tensor indices)"
kernel: sort
dtypes: [plain]
host: sort_along(call, self, dim, descending, self.size(dim))
# ATen leaves the order of ties open. Ours is the stable one.
reference: aten("sort.stable", {self, true, dim, descending})
cases:
  - {args: [{shape: [2, 66001]}, 1, true], dtypes: [uint8, int8, float16], options: {storage: buffer}, note: by digits}
  - {args: [{shape: [1100, 121]}, 0], dtypes: [int8], options: {storage: buffer}, note: by digits}
  - args: [{shape: [9], values: [0.0, nan, -0.0, inf, 1, nan, -inf, 0.0, -1]}, 0, true]
    dtypes: [floats, float64]
  - {args: [{shape: [2, 3073, 2]}, 1], dtypes: [int64, float32], note: a run with no partner}
  - {args: [{shape: [210001]}]}
  - {args: [{shape: [70001, 3]}]}
bench:
  - {args: [{shape: [4194304]}]}
  - {args: [{shape: [1048576, 8]}]}
  - {args: [{shape: [64, 32000]}, -1, true]}
