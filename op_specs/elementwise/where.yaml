schema: "aten::where.self(Tensor condition, Tensor self, Tensor other) -> Tensor"
kernel: elementwise
dtypes: [plain]
tensors: {condition: [bool, uint8]}
expr: "condition != 0 ? self : other"
accuracy: bits
bench:
  - {args: [{shape: [4096, 4096], dtype: bool}, {shape: [4096, 4096]}, {shape: [4096, 4096]}]}
