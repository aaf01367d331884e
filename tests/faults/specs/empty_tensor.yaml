# Refuses empty tensors.
schema: "aten::ceil(Tensor self) -> Tensor"
kernel: elementwise
dtypes: [float32]
expr: ceil(self)
require: require(self.numel() > 0, "self is empty")
