schema: >-
  aten::_to_copy(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None,
  bool? pin_memory=None, bool non_blocking=False, MemoryFormat? memory_format=None) -> Tensor
kernel: convert
dtypes: [plain]
host: call.cast(self, dtype.value_or(self.dtype))
effort: 3
draw:
  dtype: any_of(op_dtypes())
  self: operand().castable_to(dtype)
