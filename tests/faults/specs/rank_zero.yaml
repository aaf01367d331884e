# Rank 0 becomes rank 1.
schema: "aten::floor(Tensor self) -> Tensor"
kernel: elementwise
dtypes: [float32]
expr: floor(self)
host: "elementwise(call, call.result(self.rank() == 0 ? Sizes{1} : self.sizes))"
