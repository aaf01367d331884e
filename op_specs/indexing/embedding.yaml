schema: >-
  aten::embedding(Tensor weight, Tensor indices, SymInt padding_idx=-1,
  bool scale_grad_by_freq=False, bool sparse=False) -> Tensor
kernel: indexing
dtypes: [plain]
tensors: {indices: [int32, int64]}
require: require(weight.rank() == 2, "weight has the shape ", weight.sizes, ", but its rank must be 2")
host: take_slices(call, weight, 0, indices, "indices")
draw:
  weight: "tensor(any_shape({.min_rank = 2, .max_rank = 2}))"
  indices: >-
    tensor(any_shape({.max_rank = 7, .most = 60'000 / (weight.size(1) + 1)}))
        .within(0, std::max<int64_t>(weight.size(0) - 1, 0))
cases:
  - {args: [{shape: [50, 255]}, {shape: [131], dtype: int32, range: [0, 49]}], dtypes: [int8, float16, float32, int64], note: rows off whole quads}
  - {args: [{shape: [20001, 4]}, {shape: [3, 50], range: [16000, 20000]}], note: taller than an image}
  - {args: [{shape: [50, 256]}, {shape: [131], range: [0, 49]}], note: several quads in flight}
bench:
  - {args: [{shape: [32000, 1024]}, {shape: [8, 2048], range: [0, 31999]}]}
