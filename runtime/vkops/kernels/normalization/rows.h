// Chooses and dispatches the kernels of a normalization whose arguments have been checked.
#pragma once

#include <optional>

#include "vkops/kernels/normalization.h"

namespace vkops::normalization {

/// How an input falls into rows.
struct Rows {
  Sizes view;           ///< a shape with the input's elements
  Sizes dims;           ///< the dims of `view` that a row spans
  Sizes channels = {};  ///< the shape in which the weight and the bias broadcast to `view`
};

/// Gives the output. With a shape for them, it also gives each row's mean and scale.
Operands normalize(Call& call, const Operand& input, const Rows& rows, const WeightAndBias& affine,
                   const std::optional<Sizes>& statistics_shape = {});

/// Normalizes with a given mean and variance for each row.
Operand rescale(Call& call, const Operand& input, const Rows& rows, const WeightAndBias& affine,
                const Operand& mean, const Operand& variance);

}  // namespace vkops::normalization
