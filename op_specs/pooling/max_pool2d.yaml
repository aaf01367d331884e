schema: "aten::max_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> Tensor"
kernel: pooling
dtypes: [ints, floats]
host: max_pool(call, self, fixed_windows(self, 2, {kernel_size, stride, padding, ceil_mode, dilation}))
accuracy: equal
draw: {axes: 2}
cases:
  - {args: [{shape: [1, 9, 91, 87]}, [3], [2], [1]], dtypes: [floats], options: {storage: buffer}, note: a sliding window over ragged rows}
  - {args: [{shape: [2, 3, 301, 584], range: [-9, -1]}, [3], [2], [1]], note: sliding in strips}
  - {args: [{shape: [2, 5, 83, 90], range: [-9, -1]}, [3], [2], [1], [1], true], note: unrolled}
bench:
  - {args: [{shape: [8, 64, 112, 112]}, [3], [2], [1]]}
