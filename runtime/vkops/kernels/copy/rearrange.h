// ATen's ops that are more than one view: a view whose dims then merge, or a list of views.
#pragma once

#include "vkops/graph/call.h"

namespace vkops {

Operand repeat(Call& call, const Operand& self, const Sizes& repeats);

Operand repeat_interleave(Call& call, const Operand& self, int64_t repeats,
                          std::optional<int64_t> dim, std::optional<int64_t> output_size);

Operand pixel_shuffle(Call& call, const Operand& self, int64_t factor);
Operand pixel_unshuffle(Call& call, const Operand& self, int64_t factor);

Operands split_with_sizes(Call& call, const Operand& self, const Sizes& split_sizes, int64_t dim);

}  // namespace vkops
