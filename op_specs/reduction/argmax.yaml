schema: "aten::argmax(Tensor self, int? dim=None, bool keepdim=False) -> Tensor"
kernel: reduction
dtypes: [ints, floats]
result: int64
host: located_indices(call, "aten.max.dim", self, dim, keepdim)
bench:
  - {args: [{shape: [8, 128256]}, -1]}
