schema: "aten::max_pool2d_with_indices(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)"
kernel: pooling
dtypes: [ints, floats]
result: [same, int64]
host: max_pool_with_indices(call, self, fixed_windows(self, 2, {kernel_size, stride, padding, ceil_mode, dilation}))
accuracy: equal
draw: {axes: 2}
cases:
  - {args: [{shape: [1, 9, 91, 88]}, [3], [2], [1]], dtypes: [float16, bfloat16], options: {storage: buffer, device: no_subgroups}}
  - {args: [{shape: [1, 39, 61, 57]}, [3], [2], [1]], dtypes: [int8], options: {storage: buffer}, note: repeated planes}
  - {args: [{shape: [2, 5, 83, 88]}, [3], [2], [1]], dtypes: [floats], note: sliding}
  - {args: [{shape: [2, 5, 83, 90]}, [2], [], [1]], dtypes: [int8, float32], note: unrolled}
  - {args: [{shape: [3, 50, 70]}, [40, 33], [9], [7]], dtypes: [int64, float32], note: split windows}
  - {args: [{shape: [1, 2, 2]}, [2], [1], [1], [3]], dtypes: [int16, float32], note: every tap is padding}
bench:
  - {args: [{shape: [8, 64, 112, 112]}, [3], [2], [1]]}
