// The scan family: running totals along one dim, with the spec's init and combine.
#pragma once

#include <optional>

#include "vkops/graph/call.h"

namespace vkops {

/// For an op with cumsum's arguments. The source is first cast to the result's dtype.
Operand scan(Call& call, const Operand& source, int64_t dim, std::optional<Dtype> dtype);

}  // namespace vkops
