# The results are right, but the host never dispatches the formula's variants.
schema: "aten::positive(Tensor(a) self) -> Tensor(a)"
kernel: elementwise
dtypes: [float32]
expr: self
host: self
