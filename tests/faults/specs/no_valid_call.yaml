# The shapes never broadcast, so ATen and vkops agree by rejecting every call.
schema: "aten::minimum(Tensor self, Tensor other) -> Tensor"
kernel: elementwise
dtypes: [float32]
expr: self
draw:
  self: tensor({2})
  other: tensor({3})
