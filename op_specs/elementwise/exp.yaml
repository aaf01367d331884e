schema: "aten::exp(Tensor self) -> Tensor"
kernel: elementwise
dtypes: [floats]
promotion: float
expr: exp(self)
bench:
  - {args: [{shape: [4096, 4096]}]}
