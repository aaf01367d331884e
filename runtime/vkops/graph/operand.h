#pragma once

#include <cstdint>
#include <optional>

#include "vkops/graph/value.h"
#include "vkops/tensor/geometry.h"

namespace vkops {

/// A size that the data decides. The shape has the most that it can be.
struct Extent {
  int64_t dim;
  uint32_t slot;  ///< of one int32 that holds the size
};

/// A tensor while a graph is planned. Kernels address elements by their row-major index, so
/// operands of different shapes can share one slot.
struct Operand : TensorInfo {
  uint32_t slot = 0;
  Geometry geometry = {};  ///< of the slot; its dtype is the stored one
  /// With one, the elements lie without gaps at the start of the slot.
  std::optional<Extent> extent = {};
  /// If it is quantized by channel: its scales and its zero points, as tensors of any dtype.
  std::vector<Operand> channels = {};

  /// The same elements in another shape, at no cost.
  Operand reshaped(Sizes shape) const;
};

}  // namespace vkops
