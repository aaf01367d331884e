# With no kernel between upload and download, this op's suite is the suite of staging.
schema: "aten::alias(Tensor(a) self) -> Tensor(a)"
kernel: convert
dtypes: [all]
host: self
cases:
  - {args: [{shape: [1, 1, 11, 17]}], dtypes: [all]}
  - {args: [{shape: [2, 3, 11, 17]}], dtypes: [all]}
