# The op of spread.bundle, which stands for the bundles that users keep. Never record that again.
schema: "stored::spread(Tensor self, Tensor other, int shift=3) -> Tensor"
kernel: elementwise
dtypes: [int64, float32]
expr: self * other - shift
reference: self * other - shift
accuracy: {magnitude: abs(self * other) + abs(shift)}
effort: 0.15
draw:
  self: tensor({between(1, 3), between(1, 3)})
  other: tensor(self.sizes)
  shift: one_of({3, 7})
cases:
  - args: [{shape: [3], values: [1e-39, 0.1, -7.3]}, {shape: [3], values: [1e30, 0.3, 1]}, 0]
    options: {storage: texture2d}
  - args: [{shape: [2], dtype: int64}, {shape: [2], dtype: int64}]
    options: {storage: texture3d}
  - args: [{shape: [2]}, {shape: [3]}]
    options: {storage: texture2d}
    expect: error
