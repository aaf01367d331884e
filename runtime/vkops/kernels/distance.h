// The distance family: p-norms of the differences between rows.
#pragma once

#include <optional>

#include "vkops/graph/call.h"

namespace vkops {

/// Each row of `x1` against each row of `x2`. The dims before the last two broadcast.
Operand cross_distances(Call& call, const Operand& x1, const Operand& x2, double p);

/// Each row of a matrix against each later row.
Operand pair_distances(Call& call, const Operand& matrix, double p);

/// ATen's rules for cdist's `compute_mode`, which has no effect on the distances here.
void check_compute_mode(const Operand& x1, const Operand& x2, double p,
                        std::optional<int64_t> compute_mode);

}  // namespace vkops
