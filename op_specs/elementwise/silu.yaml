schema: "aten::silu(Tensor self) -> Tensor"
kernel: elementwise
dtypes: [floats]
expr:
  float16: self / (1.0 + quick_exp(-self))
  floats: div(self, 1.0 + exp(-self))
bench:
  - {args: [{shape: [4096, 4096]}]}
