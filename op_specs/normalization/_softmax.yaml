schema: "aten::_softmax(Tensor self, int dim, bool half_to_float) -> Tensor"
kernel: normalization
dtypes: [floats]
center: MAXIMUM
scale: div(1.0, total)
expr: exp(deviation) * scale
host: normalize_dim(call, self, dim, half_to_float)
draw: {half_to_float: "false"}
# Rounding a deviation changes its exponential in proportion to its size.
accuracy: {magnitude: 'result - aten("xlogy.Tensor", {result, result})', terms: self.size(dim.integer())}
cases:
  - {args: [{shape: [3, 16, 701]}, 1, false], dtypes: [float16, float32], note: columns that repeat within each matrix}
  - {args: [{shape: [67, 501]}, 0, false], dtypes: [float32]}
  - {args: [{shape: [601, 15]}, 1, false], dtypes: [float16, float32], options: {storage: buffer}, note: staged rows}
  - {args: [{shape: [1001, 35]}, 0, false], dtypes: [float16], options: {storage: buffer}, note: repeated columns}
  - {args: [{shape: [5, 2048]}, -1, false], dtypes: [floats], note: a workgroup for each row}
  - {args: [{shape: [3, 200]}, -1, false], dtypes: [floats], options: {device: no_subgroups}}
  - {args: [{shape: [3, 8189]}, -1, false], dtypes: [float16], note: the longest rows in registers}
  - {args: [{shape: [3, 9000]}, -1, false], note: split rows}
  - {args: [{shape: [1100, 68]}, 0, false], note: split columns}
  - {args: [{shape: [2, 3], values: [-.inf, -.inf, -.inf, -.inf, 1, -.inf]}, 1, false], note: masked rows}
  - {args: [{shape: [3]}, 0, true], dtypes: [float16], expect: error}
bench:
  - {args: [{shape: [8192, 2048]}, -1, false]}
  - {args: [{shape: [8192, 2048]}, 0, false]}
  - {args: [{shape: [32, 12, 197, 197]}, -1, false]}
  - {args: [{shape: [8, 128256]}, -1, false]}
