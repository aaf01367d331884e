schema:
  - "aten::expand(Tensor(a) self, SymInt[] size, *, bool implicit=False) -> Tensor(a)"
  - "aten::expand_copy(Tensor self, SymInt[] size, *, bool implicit=False) -> Tensor"
kernel: copy
dtypes: [all]
host: view_of(call, self, expanded(self.sizes, size))
draw:
  whole: any_shape()
  self: tensor(broadcast_from(broadcast_from(whole)))
  size: |
    Sizes shape = whole;
    if (self.rank() > 0 && !shape.empty() && flag()) shape.end()[-between(1, self.rank())] = -1;
    return shape;
cases:
  - {args: [{shape: [3, 1, 132]}, [2, 3, 50, -1]], dtypes: [plain], note: whole quads}
  - {args: [{shape: [68, 1]}, [68, 20]], dtypes: [plain], note: tiles with a stride of 0}
