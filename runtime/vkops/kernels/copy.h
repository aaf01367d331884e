// The copy family: a spec computes a strided view of a tensor, and the kernels make it dense.
#pragma once

#include "vkops/base/strided.h"
#include "vkops/graph/call.h"

namespace vkops {

/// A new tensor with the elements of `source` at the row-major positions that `view` lists.
Operand copy_of(Call& call, const Operand& source, const Strided& view);

/// The view that reorders a shape's dims.
Strided permuted(const Sizes& sizes, const Sizes& dims);

}  // namespace vkops
