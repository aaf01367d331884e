// The rotary family: the position embedding of transformers.
#pragma once

#include "vkops/graph/call.h"

namespace vkops {

/// `input` is [..., positions, heads, features], and the tables are [positions, pairs].
Operand rotary_embedding(Call& call, const Operand& input, const Operand& cos, const Operand& sin,
                         bool interleaved);

}  // namespace vkops
