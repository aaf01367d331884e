// The elementwise family: broadcasts the op's tensor arguments, and maps its formula over them.
#pragma once

#include "vkops/graph/call.h"

namespace vkops {

/// The result has the shape that the operands broadcast to.
Operand elementwise(Call& call);

/// Fills `result`. The operands must broadcast to its shape.
Operand elementwise(Call& call, const Operand& result);

// ATen's rules for the arguments of particular ops.

/// The `alpha` of add.
void check_alpha(const Call& call, const Scalar& alpha);
void check_subtraction(const Call& call, const Scalar& alpha);
/// The `min` and `max` of clamp.
void check_bounds(const Call& call);
/// The limits of hardtanh.
void check_limits(const Call& call, const Scalar& min_val, const Scalar& max_val);
/// The `exponent` of pow, where it is a number.
void check_exponent(const Call& call, const Scalar& exponent);
void check_lerp(const Operand& self, const Operand& end, const Operand& weight);

}  // namespace vkops
