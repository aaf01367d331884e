#pragma once

#include <optional>
#include <vector>

#include "harness/choices.h"
#include "harness/draw.h"
#include "vkops/graph/op.h"

namespace vkops::test {

/// A call while its recipe runs.
struct DrawState {
  const Op& op;
  Choices& choices;
  Dtype dtype;
  bool mixes_dtypes = false;
  bool avoids_extreme_scalars = false;
  /// If set, every operand has this shape.
  std::optional<Sizes> fixed_shape = {};
  std::optional<Sizes> broadcast_shape = {};
  std::vector<DrawArgument> arguments = std::vector<DrawArgument>(op.parameters.size());
};

/// Spoils one argument, so that the call is probably invalid. `spared` names those to leave alone.
void spoil(DrawState& state, std::span<const std::string_view> spared);

}  // namespace vkops::test
