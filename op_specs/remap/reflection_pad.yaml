schema:
  - schema: "aten::reflection_pad1d(Tensor self, SymInt[2] padding) -> Tensor"
    host: reflection_pad(call, self, padding, 1)
    draw: {spatial: 1}
  - schema: "aten::reflection_pad2d(Tensor self, SymInt[4] padding) -> Tensor"
    host: reflection_pad(call, self, padding, 2)
    draw: {spatial: 2}
    cases: [{args: [{shape: [37, 31, 29]}, [1, 2, 2, 1]], dtypes: [float16], note: repeated planes}]
    bench: [{args: [{shape: [32, 64, 112, 112]}, [1, 1, 1, 1]]}]
  - schema: "aten::reflection_pad3d(Tensor self, SymInt[6] padding) -> Tensor"
    dtypes: [ints, floats, float64]
    host: reflection_pad(call, self, padding, 3)
    draw: {spatial: 3}
kernel: remap
dtypes: [ints, floats, float64, quantized]
cases:
  - {args: [{shape: [2, 5]}, [-6, 4]], note: only the reflection is left}
  - {args: [{shape: [2, 8]}, [4, 4]], note: aligned but reversed}
