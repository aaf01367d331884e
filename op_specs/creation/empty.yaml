schema: >-
  aten::empty.memory_format(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device?
  device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
kernel: creation
dtypes: [plain]
# Zeros, so that the result never shows what the memory held before.
host: filled(call, size, 0)
accuracy: shape
