// The sort family. Equal elements keep their order, and NaN is above every number.
#pragma once

#include "vkops/graph/call.h"

namespace vkops {

/// The first `keep` values in sorted order along `dim`, and the indices that they came from.
Operands sort_along(Call& call, const Operand& source, int64_t dim, bool descending, int64_t keep);

}  // namespace vkops
