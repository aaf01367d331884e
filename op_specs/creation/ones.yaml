schema: >-
  aten::ones(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None,
  bool? pin_memory=None) -> Tensor
kernel: creation
dtypes: [plain]
host: filled(call, size, 1)
