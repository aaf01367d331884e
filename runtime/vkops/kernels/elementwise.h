// The elementwise family: broadcasts the op's tensor arguments, and maps its formula over them.
#pragma once

#include "vkops/graph/call.h"

namespace vkops {

/// The result has the shape that the operands broadcast to.
Operand elementwise(Call& call);

/// Fills `result`. The operands must broadcast to its shape.
Operand elementwise(Call& call, const Operand& result);

/// ATen's rules for the `alpha` of add and sub.
void check_alpha(const Call& call, const Scalar& alpha);

}  // namespace vkops
