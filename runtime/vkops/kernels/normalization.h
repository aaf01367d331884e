// The normalization family. Each function checks its op's arguments and says what the rows are.
#pragma once

#include <optional>

#include "vkops/graph/call.h"

namespace vkops {

/// What the normalized values are multiplied by, and what is then added.
struct WeightAndBias {
  std::optional<Operand> weight = {};
  std::optional<Operand> bias = {};
};

/// The rows lie along `dim`.
Operand normalize_dim(Call& call, const Operand& input, int64_t dim, bool half_to_float);

/// The rows are the last dims, which have `normalized_shape`. The weight may have any dtype.
Operand normalize_trailing(Call& call, const Operand& input, const Sizes& normalized_shape,
                           const std::optional<Operand>& weight);

// These three give the output, and each row's mean and reciprocal standard deviation.

/// The rows are the last dims, which have `normalized_shape`.
Operands normalize_layers(Call& call, const Operand& input, const Sizes& normalized_shape,
                          const WeightAndBias& affine);

/// The rows are `groups` runs of the channels of each sample.
Operands normalize_groups(Call& call, const Operand& input, const WeightAndBias& affine,
                          int64_t samples, int64_t channels, int64_t positions, int64_t groups);

/// The rows are the channels, along dim 1.
Operands normalize_channels(Call& call, const Operand& input, const WeightAndBias& affine);

/// The same with given statistics. As in ATen, the last two results are empty.
Operands rescale_channels(Call& call, const Operand& input, const WeightAndBias& affine,
                          const Operand& mean, const Operand& variance);

}  // namespace vkops
