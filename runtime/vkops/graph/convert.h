// Changes of dtype and placement, which staging and dispatch share.
#pragma once

#include "vkops/graph/operand.h"

namespace vkops {

struct Plan;

enum class Overflow : bool {
  Wraps,  ///< as ATen's casts do
  Fails,  ///< a finite value that does not fit is a fault
};

/// A new tensor like `tensor`, stored as `dtype`. If it is a texture, it has the same quads.
Operand add_like(Plan& plan, const Operand& tensor, Dtype dtype, Storage storage);

/// `from`, stored as `dtype` in `placement`. It is `from` itself if nothing needs to change.
Operand convert(Plan& plan, const Operand& from, Dtype dtype, Placement placement);

/// Fills `to` with the elements of `from`.
void convert_into(Plan& plan, const Operand& from, const Operand& to,
                  Overflow overflow = Overflow::Wraps);

}  // namespace vkops
