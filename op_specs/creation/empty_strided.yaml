schema: >-
  aten::empty_strided(SymInt[] size, SymInt[] stride, *, ScalarType? dtype=None, Layout?
  layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
kernel: creation
dtypes: [plain]
require: check_strides(size, stride)
host: filled(call, size, 0)
accuracy: shape
draw:
  stride: "flag() ? contiguous_strides(size) : Sizes(size.size(), between(0, 2))"
