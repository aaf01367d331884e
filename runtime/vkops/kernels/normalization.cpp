#include "vkops/kernels/normalization.h"

#include <algorithm>
#include <span>

#include "vkops/kernels/normalization/rows.h"
#include "vkops/kernels/shape_rules.h"

namespace vkops {
namespace {

using normalization::normalize;
using normalization::Rows;

// All parameters have the input's dtype, or all are float32 beside a 16-bit input.
void check_parameter(const Call& call, const Operand& input, std::string_view name,
                     const std::optional<Operand>& tensor, const Sizes& shape) {
  if (tensor) {
    check_shape(name, *tensor, shape);
    const bool is_widened = element_size(input.dtype) == 2 && call.dtype() == Dtype::Float32;
    const Dtype wanted = is_widened ? Dtype::Float32 : input.dtype;
    require(tensor->dtype == wanted, name, " is ", tensor->dtype, ", but must be ", wanted);
  }
}

void check_floating(const Operand& input) {
  require(is_floating(input.dtype), "input is ", input.dtype, ", but must be floating");
}

void check_affine(const Call& call, const Operand& input, const WeightAndBias& affine,
                  const Sizes& shape) {
  check_floating(input);
  check_parameter(call, input, "weight", affine.weight, shape);
  check_parameter(call, input, "bias", affine.bias, shape);
}

Rows trailing_rows(const Operand& input, const Sizes& normalized_shape) {
  const int64_t leading = input.rank() - std::ssize(normalized_shape);
  const std::span<const int64_t> sizes = input.sizes;
  require(!normalized_shape.empty() && leading >= 0 &&
              std::ranges::equal(sizes.subspan(leading), normalized_shape),
          "normalized_shape is ", normalized_shape,
          ", but must be one or more of the last sizes of ", input.sizes);
  const int64_t columns = numel(normalized_shape);
  return {{numel(sizes.first(leading)), columns}, {1}, {columns}};
}

Rows channel_rows(const Call& call, const Operand& input, const WeightAndBias& affine) {
  require(input.rank() >= 2, "input has the shape ", input.sizes, ", but needs at least 2 dims");
  check_affine(call, input, affine, {input.size(1)});
  return {around_dim(input.sizes, 1), {0, 2}, {input.size(1), 1}};
}

}  // namespace

Operand normalize_dim(Call& call, const Operand& input, int64_t dim, bool half_to_float) {
  require(!half_to_float, "half_to_float is true, but as on ATen's CPU it must be false");
  Sizes view = around_dim(input.sizes, wrap_dim(dim, input.rank()));
  if (view.back() == 1) {
    view.pop_back();
  }
  return normalize(call, input, {view, {1}}, {}).front();
}

Operand normalize_trailing(Call& call, const Operand& input, const Sizes& normalized_shape,
                           const std::optional<Operand>& weight) {
  const Rows rows = trailing_rows(input, normalized_shape);
  check_floating(input);
  if (weight) {
    check_shape("weight", *weight, normalized_shape);
  }
  return normalize(call, input, rows, {weight}).front();
}

Operands normalize_layers(Call& call, const Operand& input, const Sizes& normalized_shape,
                          const WeightAndBias& affine) {
  const Rows rows = trailing_rows(input, normalized_shape);
  check_affine(call, input, affine, normalized_shape);
  Sizes statistics_shape = input.sizes;
  std::fill(statistics_shape.end() - std::ssize(normalized_shape), statistics_shape.end(), 1);
  return normalize(call, input, rows, affine, statistics_shape);
}

Operands normalize_groups(Call& call, const Operand& input, const WeightAndBias& affine,
                          int64_t samples, int64_t channels, int64_t positions, int64_t groups) {
  require(groups > 0 && channels % groups == 0, "group is ", groups,
          ", but must be positive and divide C, which is ", channels);
  // With no planes, ATen never looks at their size.
  const Sizes planes{samples, channels, samples == 0 || channels == 0 ? 0 : positions};
  require(numel(planes) == input.numel(), "N, C and HxW are ", planes,
          ", but must multiply to the number of elements in ", input.sizes);
  check_affine(call, input, affine, {channels});
  const int64_t members = channels / groups;
  const Rows rows{{samples, groups, members, planes.back()}, {2, 3}, {groups, members, 1}};
  return normalize(call, input, rows, affine, Sizes{samples, groups});
}

Operands normalize_channels(Call& call, const Operand& input, const WeightAndBias& affine) {
  const Rows rows = channel_rows(call, input, affine);
  require(input.numel() > 0, "input has the shape ", input.sizes, ", but must not be empty");
  return normalize(call, input, rows, affine, Sizes{input.size(1)});
}

Operands rescale_channels(Call& call, const Operand& input, const WeightAndBias& affine,
                          const Operand& mean, const Operand& variance) {
  const Rows rows = channel_rows(call, input, affine);
  check_parameter(call, input, "running_mean", mean, {input.size(1)});
  check_parameter(call, input, "running_var", variance, {input.size(1)});
  return {normalization::rescale(call, input, rows, affine, mean, variance), call.result({0}, 1),
          call.result({0}, 2)};
}

}  // namespace vkops
