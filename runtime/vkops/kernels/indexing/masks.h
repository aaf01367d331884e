// Ops that go by the true elements of a mask, in row-major order.
#pragma once

#include "vkops/graph/call.h"

namespace vkops {

/// Both are int32 buffers.
struct TruePositions {
  Operand positions;  ///< as many as the mask has elements; those past `total` are not set
  Operand total;
};

/// The row-major positions of the elements that are not zero. `mask` must not be empty.
TruePositions find_true(Call& call, const Operand& mask);

/// The coordinates of the elements that are not zero. The data decides the number of rows.
Operand nonzero(Call& call, const Operand& self);

Operand masked_scatter(Call& call, const Operand& self, const Operand& mask, const Operand& source);

}  // namespace vkops
