# exp overflows long before tanh stops being 1. The bound is loose, so that only that shows.
schema: "aten::tanh(Tensor self) -> Tensor"
kernel: elementwise
dtypes: [float32]
expr: (exp(2.0 * self) - 1.0) / (exp(2.0 * self) + 1.0)
accuracy: {magnitude: abs(self) + 1}
