schema: "aten::sum.dim_IntList(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor"
kernel: reduction
dtypes: [integral, floats]
result: {integral: int64}
state: {integral: int64_t, floats: float}
combine: a + b
host: call.cast(reduce(call, self, dim, keepdim), dtype.value_or(call.result_dtype()))
accuracy: {magnitude: of_abs(), terms: self.numel() / result.numel()}
bench:
  - {args: [{shape: [8192, 2048]}, [-1]]}
  - {args: [{shape: [8192, 2048]}, [0]]}
