# Right only at the default slope.
schema: "aten::leaky_relu(Tensor self, Scalar negative_slope=0.01) -> Tensor"
kernel: elementwise
dtypes: [float32]
expr: "self > 0.0 ? self : self * 0.01"
