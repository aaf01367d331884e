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
  - {args: [{shape: [4096, 4096]}, null]}
  - {args: [{shape: [1048576, 6]}, [1]]}
cases:
  - {args: [{shape: [41, 23, 37]}, [0, 2]], dtypes: [int8, float32], note: several ragged runs}
  - {args: [{shape: [531, 2052]}, [0]], note: columns in large workgroups}
  - {args: [{shape: [1, 9001]}, [1]], dtypes: [int8, float32], note: one output with ragged quads}
  - {args: [{shape: [1, 300]}, [1], true], note: surplus invocations still reach the barriers}
  - {args: [{shape: [3, 9000]}, [1]], dtypes: [int32, float16, float32], note: split rows}
  - {args: [{shape: [1100, 68]}, [0]], dtypes: [int32, float16, float32], note: split columns}
  - {args: [{shape: [2, 7, 9, 5]}, [2, 3], true], note: the packed dim is kept}
  - {args: [{shape: [6, 5, 8]}, [0, 2]], note: quads of terms in several runs}
