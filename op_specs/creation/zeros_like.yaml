schema: >-
  aten::zeros_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None,
  bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
kernel: creation
dtypes: [plain]
host: filled(call, self.sizes, 0)
