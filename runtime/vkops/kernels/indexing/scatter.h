// Writes to the selected elements of a copy of a tensor.
#pragma once

#include <string_view>

#include "vkops/kernels/indexing/selection.h"

namespace vkops {

/// What a scatter writes: element e of the selection gets element map(e) of `tensor`.
struct Updates {
  Operand tensor;
  Strided map;
};

/// As in scatter: the corner of `src` that has the shape of `index`.
Updates corner_of(const Operand& src, const Operand& index);

/// `value`, in the dtype of `self`, for each element of `index`.
Updates repeated(Call& call, const Operand& self, const Scalar& value, const Operand& index);

/// Replaces the selected elements. Of duplicates, the last one wins.
Operand put(Call& call, const Operand& self, const Selection& selection, const Updates& updates);

/// Reduces the updates into the selected elements. `reduction` is one of scatter_reduce's names.
Operand put_reduced(Call& call, const Operand& self, const Selection& selection,
                    const Updates& updates, std::string_view reduction, bool include_self = true);

}  // namespace vkops
