// NumPy's advanced indexing: a list of integer tensors, masks and None, for the leading dims.
#pragma once

#include <optional>
#include <vector>

#include "vkops/kernels/indexing/selection.h"

namespace vkops {

using IndexList = std::vector<std::optional<Operand>>;

/// `values` is the shape of what will be put there, which can fix a size that masks leave open.
Selection select_advanced(Call& call, const Operand& self, const IndexList& indices,
                          const Sizes& values = {});

Operand take_advanced(Call& call, const Operand& self, const IndexList& indices);

Operand index_put(Call& call, const Operand& self, const IndexList& indices, const Operand& values,
                  bool accumulate);

}  // namespace vkops
