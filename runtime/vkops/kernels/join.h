// The join family: the result is put together from several tensors.
#pragma once

#include "vkops/kernels/copy.h"

namespace vkops {

Operand cat(Call& call, const Operands& tensors, int64_t dim);
Operand stack(Call& call, const Operands& tensors, int64_t dim);

/// `self` with `src` in place of a slice.
Operand slice_scatter(Call& call, const Operand& self, const Operand& src, const DimRange& range);
/// The same for a range of one index, where `src` lacks the dim.
Operand select_scatter(Call& call, const Operand& self, const Operand& src, const DimRange& range);

}  // namespace vkops
