#pragma once

#include "vkops/graph/call.h"

namespace vkops {

/// The result has the shape of `source`, with the last dim halved.
Operand gate_halves(Call& call, const Operand& source);

}  // namespace vkops
