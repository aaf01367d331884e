schema: "aten::leaky_relu(Tensor self, Scalar negative_slope=0.01) -> Tensor"
kernel: elementwise
dtypes: [float16, bfloat16, float32]
expr: "self > 0.0 ? self : self * negative_slope"
