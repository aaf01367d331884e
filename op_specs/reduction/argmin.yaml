schema: "aten::argmin(Tensor self, int? dim=None, bool keepdim=False) -> Tensor"
kernel: reduction
dtypes: [ints, floats]
result: int64
host: located_indices(call, "aten.min.dim", self, dim, keepdim)
