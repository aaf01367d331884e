schema: "aten::gelu(Tensor self, *, str approximate='none') -> Tensor"
kernel: elementwise
dtypes: [floats]
choices: {approximate: [none, tanh]}
# (1 + tanh(u)) / 2 is sigmoid(2u), which does not cancel.
expr: >-
  self * (approximate == "tanh" ? sigmoid(1.5957691216 * (self + 0.044715 * self * self * self))
  : normal_cdf(self))
accuracy: {magnitude: abs(self)}
bench:
  - {args: [{shape: [4096, 4096]}]}
