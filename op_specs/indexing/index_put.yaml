schema: "aten::index_put(Tensor self, Tensor?[] indices, Tensor values, bool accumulate=False) -> Tensor"
kernel: indexing
dtypes: [plain]
host: index_put(call, self, indices, values, accumulate)
accuracy:
  magnitude: >-
    accumulate.integer() != 0 ? aten("index_put", {abs(self), indices, abs(values), true}) : 0
# Where a mask puts a single value, ATen casts it. We ask for self's dtype there too.
reference: |
  require<AtenRejected>(values.dtype() == self.dtype(), "the dtypes differ");
  return aten("index_put", {self, indices, values, accumulate});
draw:
  self: "tensor(any_shape({.min_rank = 1}))"
  # The selected shape, as far back from its end as it is the same for any data and any gaps.
  values: |
    Sizes whole;
    auto next = self.sizes.begin();
    auto after = next;
    bool is_known = true;
    for (const auto& item : indices) {
      const bool is_mask = item && element_size(item->dtype) == 1;
      is_known = is_known && !is_mask && (!item || after == next || after == self.sizes.begin());
      next += is_mask ? item->rank() : 1;
      after = item ? next : after;
      whole = item && is_known ? broadcast(whole, item->sizes) : whole;
    }
    Sizes shape = is_known ? whole : Sizes{};
    shape.insert(shape.end(), after, self.sizes.end());
    return tensor(broadcast_from(shape.size() > kMaxRank ? Sizes{} : shape));
cases:
  - {args: [{shape: [5, 7]}, [{shape: [9], dtype: int64, range: [-5, 4]}], {shape: [9, 7]}, true], dtypes: [integral, floats], note: chained rows}
  - {args: [{shape: [3, 4]}, [&two {shape: [3], dtype: bool, values: [1, 0, 1]}], {shape: [2, 4]}]}
  - {args: [{shape: [5, 3]}, [null, *two], {shape: [5, 2]}, true]}
  - {args: [{shape: [3, 3]}, [*two, *two], {shape: [2]}]}
  - {args: [{shape: [3]}, [*two], {shape: [1, 1]}]}
  - {args: [{shape: [3]}, [*two], {shape: [3]}], expect: error}
  - {args: [{shape: [3]}, [{shape: [3], dtype: bool, values: [0, 1, 0]}], {shape: [2]}], expect: error}
  - {args: [{shape: [3, 4, 5]}, [&pair {shape: [2], values: [2, -1]}, null, *pair], {shape: [2, 4]}, true]}
  - {args: [{shape: [2, 3, 9, 8]}, [null, null, *pair], {shape: [2, 3, 2, 8]}], dtypes: [floats]}
bench:
  - {args: [{shape: [1, 32, 4096, 128]}, [null, null, {shape: [1], values: [77]}], {shape: [1, 32, 1, 128]}]}
  - {args: [{shape: [32000, 256]}, [{shape: [16384], range: [0, 31999]}], {shape: [16384, 256]}, true]}
