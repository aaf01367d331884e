schema: "aten::roll(Tensor self, SymInt[1] shifts, int[1] dims=[]) -> Tensor"
kernel: remap
dtypes: [plain]
host: roll(call, self, shifts, dims)
draw:
  self: operand()
  dims: |
    Sizes listed(between(0, 3));
    for (int64_t& dim : listed) dim = any_dim(self);
    return listed;
  shifts: |
    Sizes amounts(std::max<size_t>(dims.size(), 1));
    for (int64_t& amount : amounts) amount = between(-9, 9) * one_of({1, 4, 1001});
    return amounts;
cases:
  - {args: [{shape: [41, 1001]}, [3, 7], [0, 1]], dtypes: [int8, float32], note: long rows off whole quads}
  - {args: [{shape: [7, 1, 5, 3]}, [3, 1], [0, 1]], note: inner dims join the rolled one}
bench:
  - {args: [{shape: [32, 56, 56, 96]}, [-3, -3], [1, 2]]}
