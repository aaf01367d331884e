// The host side of the kernel that pads and rolls share.
#pragma once

#include "vkops/graph/call.h"

namespace vkops {

/// What lies past the ends of a shifted tensor.
enum class ShiftEdge : uint8_t { Fill, Reflect, Replicate, Wrap };

/// Along this axis, the result's index i is the source's index i - shift.
struct ShiftedAxis {
  int64_t source_size;
  int64_t result_size;
  int64_t shift = 0;

  bool is_unchanged() const { return shift == 0 && source_size == result_size; }
};

using ShiftedAxes = std::vector<ShiftedAxis>;

ShiftedAxes unshifted_axes(const Sizes& sizes);

/// The result has the elements that `axes` describe, in the shape `shape`. For a quantized tensor,
/// `fill` is the stored integer.
Operand shifted(Call& call, const Operand& source, const ShiftedAxes& axes, const Sizes& shape,
                ShiftEdge edge, const Scalar& fill = 0);

}  // namespace vkops
