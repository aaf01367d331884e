schema: "aten::avg_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor"
kernel: pooling
dtypes: [int64, floats]
host: >-
  average_pool(call, self, fixed_windows(self, 2, {kernel_size, stride, padding, ceil_mode}),
  count_include_pad, divisor_override)
accuracy: {magnitude: abs(of_abs()), terms: kernel_size.integers().front() * kernel_size.integers().back()}
draw: {axes: 2}
cases:
  - {args: [{shape: [1, 9, 45, 43]}, [3], [1], [1]], dtypes: [floats], options: {storage: buffer}, note: a sliding window over ragged rows}
  - {args: [{shape: [1, 9, 45, 43]}, [3], [1], [1]], dtypes: [float16, bfloat16], options: {storage: buffer, device: no_subgroups}}
  - {args: [{shape: [2, 5, 83, 92]}, [3, 5], [2, 1], [1, 2], true, false], dtypes: [floats], note: sliding}
  - {args: [{shape: [2, 5, 83, 90]}, [3], [2], [1], true], note: unrolled}
  - {args: [{shape: [2, 5, 83, 90]}, [2], [], [1], true, false], note: unrolled}
  - {args: [{shape: [3, 50, 70]}, [40, 33], [9], [7]], dtypes: [int64, float32], note: split windows}
bench:
  - {args: [{shape: [32, 128, 56, 56]}, [2]]}
