// The remap family: each result element is a source element or a constant, by a rule on its
// indices.
#pragma once

#include "vkops/graph/call.h"

namespace vkops {

/// `pad` holds the amounts before and after the last dim, then the second last, and so on.
/// A negative amount crops.
Operand constant_pad(Call& call, const Operand& self, const Sizes& pad, const Scalar& value);

/// These pad the last `spatial` dims of an image, or of a batch of images.
Operand reflection_pad(Call& call, const Operand& self, const Sizes& padding, int64_t spatial);
Operand replication_pad(Call& call, const Operand& self, const Sizes& padding, int64_t spatial);

Operand roll(Call& call, const Operand& self, const Sizes& shifts, const Sizes& dims);

/// Zeroes each matrix outside its diagonals from `lowest` to `highest`. The main one is 0.
Operand keep_diagonals(Call& call, const Operand& self, int64_t lowest, int64_t highest);

}  // namespace vkops
