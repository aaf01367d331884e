schema:
  - schema: "aten::tril(Tensor self, SymInt diagonal=0) -> Tensor"
    host: keep_diagonals(call, self, INT64_MIN, diagonal)
  - schema: "aten::triu(Tensor self, SymInt diagonal=0) -> Tensor"
    host: keep_diagonals(call, self, diagonal, INT64_MAX)
kernel: remap
dtypes: [plain]
draw:
  self: tensor(any_shape({.min_rank = 2}))
  diagonal: 'one_in(4) ? between(-self.size(-2) - 2, self.size(-1) + 2) : between(-2, 2)'
bench:
  - {args: [{shape: [4096, 4096]}]}
