schema: "aten::fill.Scalar(Tensor self, Scalar value) -> Tensor"
kernel: creation
dtypes: [plain]
host: filled(call, self.sizes, value)
