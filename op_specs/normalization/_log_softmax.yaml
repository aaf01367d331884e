schema: "aten::_log_softmax(Tensor self, int dim, bool half_to_float) -> Tensor"
kernel: normalization
dtypes: [floats]
center: MAXIMUM
scale: log(total)
expr: deviation - scale
host: normalize_dim(call, self, dim, half_to_float)
draw: {half_to_float: "false"}
# The total is at least 1, so its rounding is an absolute error in its logarithm.
accuracy: {magnitude: abs(result) + 1, terms: self.size(dim.integer())}
cases:
  - {args: [{shape: [5, 2048]}, -1, false], dtypes: [floats], note: a workgroup for each row}
  - {args: [{shape: [3, 200]}, -1, false], dtypes: [floats], options: {device: no_subgroups}}
  - {args: [{shape: [3, 8189]}, -1, false], dtypes: [float16], note: the longest rows in registers}
  - {args: [{shape: [3, 9000]}, -1, false], note: split rows}
