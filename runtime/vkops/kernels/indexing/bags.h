// Embedding bags: reductions over runs of looked-up rows.
#pragma once

#include <optional>

#include "vkops/graph/call.h"

namespace vkops {

/// The results are those of ATen's _embedding_bag on the CPU: the bags, the bag of each index, the
/// size of each bag, and the row that each maximum came from.
Operands embedding_bag(Call& call, const Operand& weight, const Operand& indices,
                       const Operand& offsets, int64_t mode,
                       const std::optional<Operand>& per_sample_weights, bool include_last_offset,
                       int64_t padding_idx);

}  // namespace vkops
