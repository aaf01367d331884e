schema: >-
  aten::scalar_tensor(Scalar s, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None,
  bool? pin_memory=None) -> Tensor
kernel: creation
dtypes: [plain]
host: filled(call, {}, s)
