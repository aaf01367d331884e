#include "vkops/kernels/matmul/attention.h"

#include <cmath>
#include <string_view>

#include "vkops/families/matmul.h"
#include "vkops/kernels/matmul/fused_attention.h"
#include "vkops/kernels/matmul/product.h"
#include "vkops/kernels/matmul/team.h"
#include "vkops/kernels/shape_rules.h"

namespace vkops {
namespace {

using families::matmul::Dropout;
using families::matmul::Softmax;

// A product whose batches are broadcast together, and its shape as ATen sees it.
struct Stage {
  Product product;
  Sizes sizes;
};

// Splits the dim of heads into `groups`, and the heads of each.
Matrices split_heads(Matrices matrices, int64_t groups) {
  Strided& view = matrices.view;
  const int64_t members = view.sizes.end()[-3] /= groups;
  view.sizes.insert(view.sizes.end() - 3, groups);
  view.strides.insert(view.strides.end() - 3, members * view.strides.end()[-3]);
  return matrices;
}

Stage broadcast_stage(const Matrices& left, const Matrices& right) {
  const Sizes batch = broadcast(left.batch().sizes, right.batch().sizes);
  const Product product{left.repeated(batch), right.repeated(batch)};
  return {product, product.sizes()};
}

// Each head of `right`, which is the argument `name`, serves a run of the heads of `left`.
Stage grouped_stage(const Matrices& left, const Matrices& right, std::string_view name) {
  const int64_t heads = left.view.sizes.end()[-3];
  const int64_t shared_heads = right.view.sizes.end()[-3];
  require(shared_heads > 0 && heads % shared_heads == 0, name, " has ", shared_heads,
          " heads, but they must divide the ", heads, " of query");
  Stage stage = broadcast_stage(split_heads(left, shared_heads), split_heads(right, shared_heads));
  stage.sizes.erase(stage.sizes.end() - 3);
  stage.sizes.end()[-3] = heads;
  return stage;
}

void check_mask_dtype(const Operand& mask, Dtype query) {
  require(mask.dtype == Dtype::Bool || mask.dtype == Dtype::Float32 || mask.dtype == query,
          "attn_mask is ", mask.dtype, ", but must be bool, float32 or ", query, " like query");
}

// A product without terms.
Operand zeros(const Call& call, const Sizes& shape) {
  Operand result = call.result(shape);
  const Operand nothing = call.unused();
  multiply(call,
           {Matrices(nothing.reshaped({1, 0})), Matrices(nothing.reshaped({0, numel(shape)}))},
           result);
  return result;
}

// Each query's weight for each key, with rows padded to whole quads.
Operand compute_weights(const Call& call, const FusedAttention& whole) {
  const Matrices& query = whole.query;
  const Matrices& key = whole.key;
  const int64_t keys = key.columns();
  // A few long rows, as in decoding, would each wait on a long chain of loads.
  constexpr int64_t kLargeWorkgroup = 512;
  const bool is_long =
      keys >= 8 * kLargeWorkgroup && call.policy().limits.workgroup >= kLargeWorkgroup;
  const int64_t workgroup = is_long ? kLargeWorkgroup : Softmax::kWorkgroup;
  Softmax params{.workgroup = workgroup,
                 .rows = numel(query.batch().sizes) * query.rows(),
                 .queries = query.rows(),
                 .keys = keys,
                 .team = team_for_terms(keys, workgroup),
                 .has_scores = query.columns() > 0,
                 .is_causal = whole.is_causal,
                 .scale = whole.scale};
  if (whole.mask) {
    params.mask_steps = whole.mask->steps();
    params.mask_batch = whole.mask->batch();
  }
  Operand weights = params.has_scores && params.rows > 0
                        ? wide_product(call, query, key)
                        : call.scratch({params.rows, round_up(keys, 4)}, Dtype::Float32);
  call.dispatch(params, {weights, whole.mask ? whole.mask->tensor : call.unused()},
                ceil_div(params.rows * params.team.value, workgroup));
  return weights;
}

void drop_out(const Call& call, const Operand& weights, double chance) {
  const Dropout params{
      .threshold = std::min<int64_t>(std::llround(std::ldexp(chance, 32)), UINT32_MAX),
      .factor = chance < 1 ? 1 / (1 - chance) : 0};
  call.dispatch(params, {weights}, ceil_div(weights.geometry.quads(), Dropout::kWorkgroup));
}

}  // namespace

Operand attention(Call& call, const Operand& query, const Operand& key, const Operand& value,
                  const AttentionOptions& options) {
  require(query.rank() >= 2 && key.rank() >= 2 && value.rank() >= 2,
          "query, key and value have the shapes ", query.sizes, ", ", key.sizes, " and ",
          value.sizes, ", but each needs at least 2 dims");
  if (options.mask) {
    check_mask_dtype(*options.mask, query.dtype);
  }
  require(!options.groups_queries || std::min({query.rank(), key.rank(), value.rank()}) >= 3,
          "with enable_gqa, query, key and value each need a dim of heads");
  // As in ATen, no other shape matters then.
  if (query.size(-2) == 0 || value.numel() == 0) {
    return zeros(call, joined({query.sizes.begin(), query.sizes.end() - 1}, {value.size(-1)}));
  }
  require(options.dropout <= 1 || std::isnan(options.dropout), "dropout_p is ", options.dropout,
          ", but must be at most 1");
  require(!options.mask || !options.is_causal, "attn_mask must be None when is_causal is set");
  require(key.size(-1) == query.size(-1), "key has ", key.size(-1), " features, but must have ",
          query.size(-1), " like query");
  require(value.size(-2) == key.size(-2), "value has ", value.size(-2),
          " positions, but must have ", key.size(-2), " like key");

  const auto stage = [&](const Matrices& left, const Matrices& right, std::string_view name) {
    return options.groups_queries ? grouped_stage(left, right, name) : broadcast_stage(left, right);
  };
  const Stage scores = stage(Matrices(query), Matrices(key).transposed(), "key");
  Sizes padded = scores.sizes;
  padded.back() = round_up(padded.back(), 4);
  const Matrices weights(call.unused(), Strided(scores.sizes, contiguous_strides(padded)));
  Stage mixture = stage(weights, Matrices(value), "value");
  Operand result = call.result(mixture.sizes);

  FusedAttention whole{
      .query = scores.product.left,
      .key = scores.product.right,
      .value = mixture.product.right,
      .scale = options.scale.value_or(1 / std::sqrt(static_cast<double>(key.size(-1)))),
      .is_causal = options.is_causal};
  if (options.mask) {
    whole.mask = Matrices::broadcast(*options.mask, "attn_mask", scores.sizes);
  }
  // The values may broadcast the batch further.
  const bool has_one_batch = numel(whole.value.batch().sizes) == numel(whole.query.batch().sizes);
  const bool drops = options.dropout > 0;
  if (has_one_batch && !drops && whole.suits(call)) {
    whole.dispatch(call, result);
    return result;
  }
  mixture.product.left.tensor = compute_weights(call, whole);
  if (drops) {
    drop_out(call, mixture.product.left.tensor, options.dropout);
  }
  multiply_wide(call, mixture.product, result);
  return result;
}

}  // namespace vkops
