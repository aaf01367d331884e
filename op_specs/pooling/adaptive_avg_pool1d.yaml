schema: "aten::adaptive_avg_pool1d(Tensor self, int[1] output_size) -> Tensor"
kernel: pooling
dtypes: [floats]
host: average_pool(call, self, adaptive_windows(self, 1, output_size))
accuracy: {magnitude: of_abs(), terms: self.numel() / result.numel()}
draw: {axes: 1}
cases:
  - {args: [{shape: [1, 200003]}, [70001]], note: an index times the size is past 32 bits}
  - {args: [{shape: [2, 0]}, [1]], note: the mean of nothing}
