schema: "aten::silu(Tensor self) -> Tensor"
kernel: elementwise
dtypes: [floats]
expr: div(self, 1.0 + exp(-self))
bench:
  - {args: [{shape: [4096, 4096]}]}
