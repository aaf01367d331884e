schema: >-
  aten::scaled_dot_product_attention(Tensor query, Tensor key, Tensor value, Tensor? attn_mask=None,
  float dropout_p=0., bool is_causal=False, *, float? scale=None, bool enable_gqa=False) -> Tensor
kernel: matmul
dtypes: [floats]
storage: [buffer]
tensors: {attn_mask: [bool, floats, float64]}
host: attention(call, query, key, value, {attn_mask, dropout_p, is_causal, scale, enable_gqa})
reference: |
  const auto attend = [&](const Ref& queries) {
    return aten("scaled_dot_product_attention",
                {queries, key, value, attn_mask, dropout_p, is_causal, scale, enable_gqa});
  };
  require<AtenRejected>(!enable_gqa.integer() || (query.rank() > 2 && key.rank() > 2 && value.rank() > 2),
                        "there is no dim of heads, which ATen 2.13 overlooks in an empty call");
  require<AtenRejected>(query.rank() > 1 && key.rank() > 1 && value.rank() > 1, "a tensor is no matrix");
  // ATen 2.13 looks at no other shape then, while 2.11 does. Its zeros are 0 times the inputs' sums.
  if (query.size(-2) == 0 || value.numel() == 0) {
    const auto corner = [](const Ref& x) { return x.is_none() ? x : aten("new_zeros", {x, Sizes{1, 1}}); };
    aten("scaled_dot_product_attention", {corner(query), corner(key), corner(value), corner(attn_mask)});  // checks dtypes
    Sizes shape = query.sizes();
    shape.back() = value.size(-1);
    return aten("new_zeros", {query, shape});
  }
  require<AtenRejected>(!enable_gqa.integer() || key.size(-3) > 0,
                        "ATen would divide by 0 heads");
  // Its fused kernel for 4 dims skips checks of shapes, and gives NaN for a causal call whose scale
  // is not positive. A fifth dim selects its general one.
  const bool is_fused = query.rank() == 4 && key.rank() == 4 && value.rank() == 4;
  return is_fused ? aten("squeeze.dim", {attend(aten("unsqueeze", {query, 0})), 0}) : attend(query);
accuracy:
  magnitude: aten("max", {abs(value)})
  terms: key.size(-2)
  reason: a score's rounding error, which grows with its terms, is a relative error of its weight
  slack: |
    const auto size = [](const Ref& x) { return aten("nan_to_num", {abs(x.to(Dtype::Float64)), 0.0, 0.0}); };
    const auto peak = [&](const Ref& x) { return x.is_tensor() && x.numel() > 0 ? aten("max", {size(x)}) : Ref(0.0); };
    const Ref features = aten("scalar_tensor", {std::max<int64_t>(key.size(-1), 1)});
    const Ref factor = scale.is_none() ? aten("rsqrt", {features}) : abs(scale);
    const Ref terms = aten("sum.dim_IntList", {size(query), Sizes{-1}, true}) * peak(key);
    // Infinite where a score may overflow, which depends on the order of its terms and the scale.
    const Ref overflow = aten("threshold", {terms, 3.41e38, 0}).to(Dtype::Float32);
    return (terms * factor + peak(attn_mask)) * peak(value) * 0x1p-22 + overflow;
unchecked: {dropout_p: its draws are not ATen's}
draw:
  queries: "one_in(24) ? 0 : any_size(65)"
  keys: "one_in(24) ? 0 : any_size(130)"
  suits_units: one_in(3)
  features: "suits_units ? 16 : one_in(24) ? 0 : any_size(33)"
  batch: "one_of<Sizes>({{2, 4}, {}, {6}, {2, 1, 2}})"
  enable_gqa: "!batch.empty() && flag()"
  shared_batch: |
    return [&] {
      Sizes sizes = enable_gqa ? batch : broadcast_from(batch);
      if (enable_gqa) sizes.back() /= one_of<int64_t>({2, 1, sizes.back()});
      return sizes;
    };
  matrices: |
    return [](Sizes sizes, int64_t rows, int64_t columns) {
      sizes.insert(sizes.end(), {rows, columns});
      return sizes;
    };
  query: tensor(matrices(batch, queries, features))
  key: tensor(matrices(shared_batch(), keys, features))
  value: "tensor(matrices(shared_batch(), keys, suits_units ? 32 : any_size(65)))"
  attn_mask: |
    const Dtype real = test_dtype() == Dtype::Float64 || flag() ? Dtype::Float32 : test_dtype();
    return maybe(tensor(broadcast_from(matrices(batch, queries, keys))).as(flag() ? real : Dtype::Bool));
  is_causal: "!attn_mask && flag()"
  dropout_p: 0.0
  scale: maybe(one_of({0.1, 1.0, -0.5, 0.0}))
cases:
  - {args: [{shape: [2, 77, 16]}, {shape: [2, 128, 16]}, {shape: [1, 128, 32]}], dtypes: [float16, bfloat16], options: {storage: buffer}, note: one kernel}
  - {args: [{shape: [1, 4, 150, 32]}, {shape: [1, 2, 70, 32]}, {shape: [1, 2, 70, 16]}, null, 0.0, true], kwargs: {enable_gqa: true}, dtypes: [float16], options: {storage: buffer}, note: "one kernel, causal"}
  - {args: [{shape: [2, 17, 16]}, {shape: [2, 3, 16]}, {shape: [2, 3, 16]}, {shape: [17, 3], dtype: bool}], dtypes: [float16], options: {storage: buffer}, note: "one kernel, with rows that are all masked"}
  - {args: [{shape: [1, 1], values: [1]}, {shape: [2, 1], values: [0, -95]}, {shape: [2, 1], values: [1, .inf]}], note: a subnormal weight meets infinity}
  - {args: [{shape: [2, 36, 8]}, {shape: [2, 21, 8]}, {shape: [2, 21, 20]}, {shape: [36, 21]}], dtypes: [floats], note: tiles}
  - {args: [{shape: [36, 8]}, {shape: [260, 8]}, {shape: [260, 20]}, null, 0.0, true], dtypes: [floats], note: tiles with split keys}
  - {args: [{shape: [1, 4, 1, 8]}, {shape: [1, 2, 9, 8]}, {shape: [1, 2, 9, 8]}], kwargs: {enable_gqa: true}, dtypes: [floats], note: one query}
  - {args: [{shape: [1, 8]}, {shape: [9001, 8]}, {shape: [9001, 8]}], dtypes: [floats], options: {storage: buffer}, note: one query with split keys}
  - {args: [{shape: [2, 4]}, {shape: [3, 4]}, {shape: [3, 4]}, {shape: [2, 1], dtype: bool, values: [false, true]}], note: a row that is all masked}
  - {args: [{shape: [2, 4]}, {shape: [3, 4]}, {shape: [3, 4]}, {shape: [2, 1], values: [0, -inf]}], note: a row that is all -inf}
  - {args: [{shape: [1, 2], values: [300, 300]}, {shape: [2, 2], values: [300, 300, 300, -300]}, {shape: [2, 4]}],
     dtypes: [float16], note: scores past float16's range}
  - {args: [{shape: [2, 4]}, {shape: [3, 4]}, {shape: [3, 4]}, null, 1.0], note: dropout of every weight}
  - {args: [{shape: [2, 4]}, {shape: [3, 4]}, {shape: [3, 4]}, null, 1.5], expect: error}
  - {args: [{shape: [2, 4]}, {shape: [3, 4]}, {shape: [3, 4]}, {shape: [2, 3]}, 0.0, true], expect: error, note: two masks}
bench:
  - {args: [{shape: [4, 12, 512, 64]}, {shape: [4, 12, 512, 64]}, {shape: [4, 12, 512, 64]}, null, 0.0, true], flops: 3221225472}
  - {args: [{shape: [1, 32, 1, 128]}, {shape: [1, 8, 4096, 128]}, {shape: [1, 8, 4096, 128]}], kwargs: {enable_gqa: true}}
