schema: "aten::max.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)"
kernel: reduction
dtypes: [integral, floats]
result: [same, int64]
worst: LOWEST
beats: a > b
host: locate(call, self, dim, keepdim)
accuracy: equal
cases:
  - {args: [{shape: [3, 9000], range: [-3, 3]}, 1], dtypes: [int8, float16], note: ties across splits}
  - {args: [{shape: [1100, 68], range: [-3, 3]}, 0], dtypes: [int8, float16], note: ties across splits}
  - {args: [{shape: [2, 3], values: [1, .nan, .nan, .inf, -.inf, .nan]}, 1], note: the first NaN wins}
