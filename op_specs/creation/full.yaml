schema: >-
  aten::full(SymInt[] size, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None,
  Device? device=None, bool? pin_memory=None) -> Tensor
kernel: creation
dtypes: [plain]
host: filled(call, size, fill_value)
bench:
  - {args: [[4096, 4096], 1.5], kwargs: {dtype: float32}}
