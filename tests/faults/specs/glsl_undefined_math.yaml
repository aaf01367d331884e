# GLSL leaves % undefined for negative operands.
schema: "aten::fmod.Tensor(Tensor self, Tensor other) -> Tensor"
kernel: elementwise
dtypes: [uint8, int16]
expr: self % other
draw: {other: operand().nonzero()}
