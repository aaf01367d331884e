schema: "aten::scatter_add(Tensor self, int dim, Tensor index, Tensor src) -> Tensor"
kernel: indexing
dtypes: [integral, floats]
host: put_reduced(call, self, select_elements(call, self, dim, index), corner_of(src, index), "sum")
accuracy: {magnitude: of_abs()}
cases:
  - args: [{shape: [2]}, 0, {shape: [210000], dtype: int32, range: [0, 1]}, {shape: [210000], range: [0, 9]}]
    dtypes: [int64, bfloat16, float32]
    note: every invocation collides
bench:
  - {args: [{shape: [4096, 4096]}, 1, {shape: [4096, 1024], range: [0, 4095]}, {shape: [4096, 1024]}]}
  - {args: [{shape: [256]}, 0, {shape: [1048576], range: [0, 255]}, {shape: [1048576]}]}
