schema:
  - schema: "aten::replication_pad2d(Tensor self, SymInt[4] padding) -> Tensor"
    host: replication_pad(call, self, padding, 2)
    draw: {spatial: 2}
  - schema: "aten::replication_pad3d(Tensor self, SymInt[6] padding) -> Tensor"
    host: replication_pad(call, self, padding, 3)
    draw: {spatial: 3}
kernel: remap
dtypes: [ints, floats, float64]
cases:
  - {args: [{shape: [2, 3, 5]}, [-6, 4, 7, -4]], note: only the edge is left}
  - {args: [{shape: [2, 3, 8]}, [0, 0, 2, 1]], note: whole quads}
