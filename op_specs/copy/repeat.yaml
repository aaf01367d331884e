schema: "aten::repeat(Tensor self, SymInt[] repeats) -> Tensor"
kernel: copy
dtypes: [all]
host: repeat(call, self, repeats)
draw:
  self: tensor(any_shape({.most = 2000}))
  repeats: |
    Sizes counts(std::min(self.rank() + between(0, 2), kMaxRank), 1);
    for (int turn = 0; turn < 3 && !counts.empty(); ++turn) {
      counts[between(0, std::ssize(counts) - 1)] = one_in(20) ? 0 : between(1, 4);
    }
    return counts;
cases:
  - {args: [{shape: [2, 2, 2, 2, 2, 2, 2, 2]}, [2, 2, 2, 2, 2, 2, 2, 2]], note: a view of 16 dims}
