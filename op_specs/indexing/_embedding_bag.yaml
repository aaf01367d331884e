schema: >-
  aten::_embedding_bag(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq=False,
  int mode=0, bool sparse=False, Tensor? per_sample_weights=None, bool include_last_offset=False,
  int padding_idx=-1) -> (Tensor, Tensor, Tensor, Tensor)
kernel: indexing
dtypes: [floats]
tensors: {indices: [int32, int64], offsets: [int32, int64]}
result: [same, int64, int64, int64]
host: >-
  embedding_bag(call, weight, indices, offsets, mode, per_sample_weights, include_last_offset,
                padding_idx)
accuracy: [{magnitude: of_abs()}, equal, equal, equal]
# ATen's path for plain sums lacks float64. Here float64 follows the other dtypes.
reference: |
  const auto run = [&](const Ref& listed, const Ref& scales) {
    return aten("_embedding_bag", {weight, listed, offsets, scale_grad_by_freq, mode, sparse, scales,
                                   include_last_offset, padding_idx});
  };
  const Ref all = run(indices, per_sample_weights);
  if (weight.dtype() != Dtype::Float64 || mode.integer() != 0 || padding_idx.integer() >= 0) {
    return all;
  }
  const auto head = [](const Ref& list, const Ref& end) {
    return list.is_none() ? list : aten("slice.Tensor", {list, 0, 0, end});
  };
  const Ref end = include_last_offset.integer() != 0 ? aten("item", {aten("max", {offsets})})
                                                     : indices.size(0);
  const Ref bags = run(head(indices, end), head(per_sample_weights, end))[0];
  return std::vector{bags, head(all[1], 0), all[2], all[3]};
unchecked:
  offsets: ATen reads out of bounds if offsets fall or there are none
  mode: ATen 2.11 takes any number
effort: 2
draw:
  weight: "tensor(any_shape({.min_rank = 2, .max_rank = 2, .may_be_empty = false, .most = 5000}))"
  count: "one_in(10) ? 0 : any_size(300)"
  indices: tensor({count}).within(0, weight.size(0) - 1)
  offsets: |
    std::vector<Scalar> starts{0};
    const int64_t bags = any_size(33);
    while (std::ssize(starts) < bags) {
      starts.emplace_back(std::min(count, starts.back().integer() + between(0, 2 * count / bags + 1)));
    }
    if (include_last_offset) {
      starts.emplace_back(count);
    }
    return tensor({std::ssize(starts)}).holding(starts);
  mode: between(0, 2)
  per_sample_weights: "mode == 0 ? maybe(tensor({count})) : std::nullopt"
  padding_idx: "flag() ? -1 : between(0, std::min<int64_t>(weight.size(0) - 1, 3))"
cases:
  - {args: [{shape: [4, 3]}, {shape: [2100000], range: [0, 3]}, {shape: [3], values: [0, 2100000, 0]}], dtypes: [float32], expect: error, note: long bags out of order}
  - {args: [{shape: [5, 2100]}, {shape: [2100], range: [0, 4]}, {shape: [4], values: [0, 700, 701, 1500]}], dtypes: [float32], note: bags that wait for their check}
  - {args: [{shape: [4, 3]}, {shape: [3], values: [1, 4, 0]}, {shape: [2], values: [0, 1]}], expect: error}
  - {args: [{shape: [1, 1], values: [0.75]}, {shape: [4], values: [0, 0, 0, 0]}, {shape: [1], values: [0]}, false, 0, false,
            {shape: [4], values: [1.2e-38, 1.2e-38, 1.2e-38, 1.2e-38]}], dtypes: [float32], note: subnormal products with a normal sum}
  - {args: [{shape: [4, 3]}, {shape: [3], values: [1, 3, 9]}, {shape: [2], values: [0, 2]}], kwargs: {include_last_offset: true}, dtypes: [float32], note: a bad index past the last offset}
  - {args: [&table {shape: [4, 3]}, &three {shape: [3], values: [1, 3, 0]}, {shape: [0]}, false, 1]}
  - {args: [*table, *three, {shape: [1], values: [0]}, false, 3], expect: error}
  - {args: [*table, *three, {shape: [2], values: [0, 2]}], kwargs: {include_last_offset: true}}
  - {args: [*table, *three, {shape: [2], values: [0, 2]}, false, 1], kwargs: {include_last_offset: true}}
  - {args: [{shape: [4, 0]}, *three, {shape: [2], values: [0, 2]}, false, 2]}
  - {args: [*table, {shape: [210000], range: [0, 3]}, {shape: [1], values: [0]}, false, 1], note: one long bag}
  - {args: [*table, *three, {shape: [1], values: [1]}], expect: error}
  - {args: [*table, *three, {shape: [2], values: [0, 4]}], expect: error}
  - {args: [*table, *three, {shape: [3], values: [0, 2, 1]}], expect: error}
  - {args: [*table, *three, {shape: [1, 1], values: [0]}], expect: error}
bench:
  - {args: [{shape: [100000, 128]}, {shape: [256], range: [0, 99999]}, {shape: [4], values: [0, 64, 128, 192]}]}
