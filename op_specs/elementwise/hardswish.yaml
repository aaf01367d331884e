schema: "aten::hardswish(Tensor self) -> Tensor"
kernel: elementwise
dtypes: [floats]
expr: self * (minimum(maximum(self + 3.0, 0.0), 6.0) * (1.0 / 6.0))
