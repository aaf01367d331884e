// The reduction family: folds dims away with the spec's formulas.
#pragma once

#include <optional>
#include <string_view>

#include "vkops/graph/call.h"

namespace vkops {

/// Reduces `dims`. None, or an empty list, means all of them.
Operand reduce(Call& call, const Operand& source, const std::optional<Sizes>& dims, bool keepdim);

/// Reduces the listed dims alone, even if there are none.
Operand reduce_listed(Call& call, const Operand& source, const Sizes& dims, bool keepdim);

/// The winning values along `dim`, and their indices.
Operands locate(Call& call, const Operand& source, int64_t dim, bool keepdim);

/// The indices that `op`, such as max.dim, finds. With no `dim`, it searches the flattened tensor.
Operand located_indices(Call& call, std::string_view op, const Operand& source,
                        std::optional<int64_t> dim, bool keepdim);

/// For reductions that have no value over no terms. An empty list means all dims.
void require_terms(const Operand& source, const Sizes& dims);

}  // namespace vkops
