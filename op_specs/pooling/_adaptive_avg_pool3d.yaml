schema: "aten::_adaptive_avg_pool3d(Tensor self, SymInt[3] output_size) -> Tensor"
kernel: pooling
dtypes: [floats]
host: average_pool(call, self, adaptive_windows(self, 3, output_size))
accuracy: {magnitude: of_abs(), terms: self.numel() / result.numel()}
draw: {axes: 3}
