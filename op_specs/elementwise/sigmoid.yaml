schema: "aten::sigmoid(Tensor self) -> Tensor"
kernel: elementwise
dtypes: [floats]
promotion: float
expr: sigmoid(self)
cases:
  - {args: [{shape: [65601]}], dtypes: [bool, uint8, int8], options: {storage: buffer}, note: bytes widen as they are read}
