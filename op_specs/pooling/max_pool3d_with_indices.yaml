schema: "aten::max_pool3d_with_indices(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)"
kernel: pooling
dtypes: [ints, floats]
result: [same, int64]
host: max_pool_with_indices(call, self, fixed_windows(self, 3, {kernel_size, stride, padding, ceil_mode, dilation}))
accuracy: equal
draw: {axes: 3}
cases:
  - {args: [{shape: [3, 21, 46, 47], range: [-9, -1]}, [2], [], [1]], dtypes: [int8], options: {storage: buffer}, note: unrolled}
