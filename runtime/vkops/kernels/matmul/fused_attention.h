// The host half of shaders/matmul/attend.glsl.
#pragma once

#include <optional>

#include "vkops/kernels/matmul/matrices.h"

namespace vkops {

/// The operands, broadcast. To be dispatched, all must have the same number of matrices.
struct FusedAttention {
  Matrices query;
  Matrices key;  ///< transposed
  Matrices value;
  std::optional<Matrices> mask = {};
  double scale;
  bool is_causal;

  bool suits(const Call& call) const;
  void dispatch(const Call& call, const Operand& result) const;
};

}  // namespace vkops
