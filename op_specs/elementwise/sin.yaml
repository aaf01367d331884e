schema: "aten::sin(Tensor self) -> Tensor"
kernel: elementwise
dtypes: [floats]
promotion: float
expr: sin(self)
bench:
  - {args: [{shape: [4096, 4096]}]}
