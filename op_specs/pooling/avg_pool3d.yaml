schema: "aten::avg_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor"
kernel: pooling
dtypes: [int64, float32]
host: >-
  average_pool(call, self, within_source(fixed_windows(self, 3, {kernel_size, stride, padding, ceil_mode})),
  count_include_pad, divisor_override)
accuracy:
  magnitude: abs(of_abs())
  terms: |
    const Sizes taps = kernel_size.integers();
    return taps.front() * taps[taps.size() / 2] * taps.back();
draw: {axes: 3}
cases:
  - {args: [{shape: [3, 21, 46, 47]}, [2], [], [1], true, false], dtypes: [float32], options: {storage: buffer}, note: unrolled}
