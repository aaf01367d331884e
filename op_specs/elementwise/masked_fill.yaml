schema: "aten::masked_fill.Scalar(Tensor self, Tensor mask, Scalar value) -> Tensor"
kernel: elementwise
dtypes: [plain]
tensors: {mask: [bool]}
rounded: [value]
expr: "mask ? value : self"
accuracy: bits
