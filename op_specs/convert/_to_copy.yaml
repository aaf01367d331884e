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
cases:
  - {args: [{shape: [524301]}], kwargs: {dtype: float16}, dtypes: [int8], options: {storage: buffer}, note: several quads in flight}
