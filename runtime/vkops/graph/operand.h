#pragma once

#include <cstdint>
#include <optional>

#include "vkops/graph/value.h"
#include "vkops/tensor/geometry.h"

namespace vkops {

/// A tensor while a graph is planned. Kernels address elements by their row-major index, so
/// operands of different shapes can share one slot.
struct Operand : TensorInfo {
  uint32_t slot = 0;
  Geometry geometry = {};  ///< of the slot; its dtype is the stored one
  /// If the data decides the first size: the slot of one int32 that holds it.
  std::optional<uint32_t> rows = {};
  /// If it is quantized by channel: its scales and its zero points, as tensors of any dtype.
  std::vector<Operand> channels = {};

  /// The same elements in another shape, at no cost.
  Operand reshaped(Sizes shape) const;
};

}  // namespace vkops
