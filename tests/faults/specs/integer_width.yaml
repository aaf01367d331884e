# A float holds integers only up to 2^24.
schema: "aten::neg(Tensor self) -> Tensor"
kernel: elementwise
dtypes: [int16, int32]
expr: -float(self)
