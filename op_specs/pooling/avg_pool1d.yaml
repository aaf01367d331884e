schema: "aten::avg_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=[0], bool ceil_mode=False, bool count_include_pad=True) -> Tensor"
kernel: pooling
dtypes: [int64, floats]
host: average_pool(call, self, fixed_windows(self, 1, {kernel_size, stride, padding, ceil_mode}), count_include_pad)
accuracy: {magnitude: of_abs(), terms: "kernel_size.integer()"}
draw: {axes: 1}
