#include "vkops/kernels/quantized_layer.h"

#include "vkops/families/quantized_layer.h"
#include "vkops/kernels/matmul/cores.h"
#include "vkops/kernels/matmul/team.h"
#include "vkops/kernels/quantization/affine.h"
#include "vkops/kernels/quantized_layer/layer.h"
#include "vkops/kernels/shape_rules.h"

namespace vkops {
namespace {

namespace kernels = families::quantized_layer;

// The row kernel reads the weights again for each row. Past this many, tiles are faster.
constexpr int64_t kMostRows = 4;
// It also gives a row to one team, so a few rows that are longer than this leave the device idle.
constexpr int64_t kMostTeamTerms = 1 << 18;
// They are split among about so many teams.
constexpr int64_t kWantedTeams = 1024;
// So few bytes are read one by one sooner than a second dispatch starts.
constexpr int64_t kFewWeights = 1 << 12;
// Dividing int8 values by this is exact, and keeps their sums within range under force_fp16.
constexpr double kInt8Span = 128;

// `sums` is [splits, ..., channels and padding, the result's dims after `channel_dim`].
template <typename Finish>
void finish_with(const Call& call, const Layer& layer, const Operand& sums, const Operand& result,
                 int64_t channel_dim) {
  Finish params{.inner = numel({result.sizes.end() + channel_dim + 1, result.sizes.end()}),
                .row_padding = sums.size(channel_dim) - layer.channels,
                .splits = sums.size(0),
                .split_stride = contiguous_strides(sums.sizes).front(),
                .team = team_for_terms(4 * sums.size(0), Finish::kWorkgroup)};
  layer.describe_output(params);
  call.dispatch(params, {sums, layer.scales, layer.bias, result},
                ceil_div(result.geometry.quads() * params.team.value, Finish::kWorkgroup));
}

template <typename Row>
void multiply_rows(const Call& call, const Operand& input, const Layer& layer,
                   const Operand& result, int64_t splits = 1) {
  const int64_t chunk_terms = layer.has_nibbles() ? 32 : 16;
  const bool has_chunks = layer.terms % chunk_terms == 0 && layer.group_size % chunk_terms == 0;
  const int64_t team =
      team_for_terms(layer.terms / (has_chunks ? 2 : 1), Row::kWorkgroup / (has_chunks ? 2 : 1));
  Row params{.words = has_chunks ? 4 : 1,
             .whole_runs = layer.has_whole_runs(),
             .input_zero_point = static_cast<double>(layer.activations.input_zero_point),
             .team = team,
             .splits = splits};
  layer.describe_weights(params);
  layer.describe_output(params);
  // Sums over int8 inputs are scaled only as they are finished.
  const bool is_unscaled = splits > 1 && !is_floating(input.dtype);
  call.dispatch(params,
                {input, layer.weight, layer.zero_points, is_unscaled ? call.unused() : layer.scales,
                 splits > 1 ? call.unused() : layer.bias, result},
                ceil_div(result.geometry.quads() * team, Row::kWorkgroup));
}

// Gives the partial sums.
Operand multiply_tiles(const Call& call, const Operand& input, const Layer& layer) {
  Grid grid{.rows = input.size(0), .width = layer.channels, .terms = layer.terms};
  choose_tiles(call, Core::Tile, grid);
  split_tiles(Core::Tile, grid);
  kernels::Tiled params{.input_zero_point =
                            static_cast<double>(layer.activations.input_zero_point)};
  layer.describe_weights(params);
  Operand partials = grid.partials(call);
  dispatch_grid(call, with_tiles(grid, params), grid, Matrices(input), layer.weight, std::nullopt,
                partials, 1,
                {is_floating(input.dtype) ? layer.scales : call.unused(), layer.zero_points});
  return partials;
}

template <typename Row, typename Finish>
Operand linear_with(const Call& call, const Operand& input, const Layer& layer) {
  require(layer.weight.rank() == 2, "the weights have the shape ", layer.weight.sizes,
          ", but must be a matrix");
  require(input.rank() > 0 && input.size(-1) == layer.terms, "the input has the shape ",
          input.sizes, ", but its last size must be ", layer.terms, " to match the weights");
  const Sizes leading(input.sizes.begin(), input.sizes.end() - 1);
  Operand result = call.result(joined(leading, {layer.channels}));
  if (result.numel() == 0) {
    return result;
  }
  const int64_t rows = numel(leading);
  const Operand matrix = call.local(input).reshaped({rows, layer.terms});
  const bool quads_keep_to_rows = rows == 1 || layer.channels % 4 == 0;
  const bool needs_splits =
      layer.terms > kMostTeamTerms && layer.terms > kMostTeamTerms / 256 * layer.channels;
  const bool suits_teams = layer.has_whole_runs() || layer.weight.numel() <= kFewWeights;
  if (rows <= kMostRows && !needs_splits && quads_keep_to_rows && suits_teams) {
    multiply_rows<Row>(call, matrix, layer, result);
  } else if (rows == 1 && layer.has_whole_runs()) {
    const int64_t quads = ceil_div(layer.channels, 4);
    const int64_t splits = std::max<int64_t>(kWantedTeams / quads, 2);
    const Operand sums = call.scratch({splits, 1, 4 * quads}, Dtype::Float32);
    multiply_rows<kernels::RowPartial>(call, matrix, layer, sums, splits);
    finish_with<Finish>(call, layer, sums, result, -1);
  } else {
    finish_with<Finish>(call, layer, multiply_tiles(call, matrix, layer), result, -1);
  }
  return result;
}

}  // namespace

Operand linear_int4(Call& call, const Operand& input, const Int4Weights& weights,
                    const std::optional<Operand>& bias) {
  return linear_with<kernels::Row, kernels::Finish>(call, input, Layer(call, weights, bias));
}

Operand linear_int8(Call& call, const Operand& input, const Int8Weights& weights,
                    const std::optional<Operand>& bias, const Int8Activations& activations) {
  const Layer layer(call, weights, bias, activations);
  return is_floating(input.dtype)
             ? linear_with<kernels::Row, kernels::Finish>(call, input, layer)
             : linear_with<kernels::RowInt8, kernels::FinishInt8>(call, input, layer);
}

Operand embedding_int4(Call& call, const Int4Weights& weights, const Operand& indices) {
  const Layer layer(call, weights, std::nullopt);
  Operand result = call.result(joined(indices.sizes, {layer.terms}));
  kernels::Lookup params{.width = layer.terms, .rows = layer.channels};
  layer.describe_weights(params);
  call.dispatch(params, {layer.weight, layer.zero_points, layer.scales, indices, result},
                ceil_div(result.geometry.quads(), kernels::Lookup::kWorkgroup),
                concat("an index is outside the ", layer.channels, " rows of weight"));
  return result;
}

// The floating convolution does the sums, so each of its fast paths serves here too.
Operand conv2d_int8(Call& call, const Operand& input, const Int8Weights& weights,
                    const std::optional<Operand>& bias, const Int8Activations& activations,
                    const Conv2dOptions& options) {
  require(input.rank() == 4 && input.size(1) > 0, "input has the shape ", input.sizes,
          ", but must be [images, channels, height, width], with at least one channel");
  Layer layer(call, weights, bias, activations);
  layer.activations.input_scale *= kInt8Span * kInt8Span;
  const auto as_fractions = [&](const Operand& levels, int64_t zero_point) {
    return to_reals(call, call.local(levels), {1 / kInt8Span, zero_point}, Difference::Exact,
                    Dtype::Float32);
  };
  const Operand sums =
      call.invoke("aten.convolution.default",
                  {as_fractions(input, activations.input_zero_point),
                   as_fractions(weights.weight, 0), std::nullopt, options.stride, options.padding,
                   options.dilation, false, Sizes{0}, options.groups})
          .front();
  Operand result = call.result(sums.sizes);
  finish_with<kernels::FinishInt8>(call, layer, sums.reshaped(joined({1}, sums.sizes)), result, -3);
  return result;
}

}  // namespace vkops
