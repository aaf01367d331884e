# With no kernel between upload and download, this op's suite is the suite of staging.
schema: "aten::alias(Tensor(a) self) -> Tensor(a)"
kernel: convert
dtypes: [all]
host: self
cases:
  - {args: [{shape: [1, 1, 11, 17]}], dtypes: [all]}
  - {args: [{shape: [2, 3, 11, 17]}], dtypes: [all]}
  - {args: [{shape: [2], dtype: int64, values: [1, 2147483648]}], options: {narrow_64bit: true}, expect: error}
  - {args: [{shape: [2], dtype: float64, values: [1, 1e39]}], options: {narrow_64bit: true}, expect: error}
  - {args: [{shape: [2], dtype: float32, values: [1, 65520]}], options: {force_fp16: true}, expect: error}
