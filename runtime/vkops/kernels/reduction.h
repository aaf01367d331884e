// The reduction family: folds dims away with the spec's init, lift, combine and finish.
#pragma once

#include <optional>

#include "vkops/graph/call.h"

namespace vkops {

/// Reduces `dims`. None, or an empty list, means all of them.
Operand reduce(Call& call, const Operand& source, const std::optional<Sizes>& dims, bool keepdim);

}  // namespace vkops
