schema: >-
  aten::full_like(Tensor self, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None,
  Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
kernel: creation
dtypes: [plain]
host: filled(call, self.sizes, fill_value)
