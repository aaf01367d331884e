#include "vkops/graph/operand.h"

#include <utility>

#include "vkops/base/error.h"

namespace vkops {

Operand Operand::reshaped(Sizes shape) const {
  require(vkops::numel(shape) == numel(), "the shape ", shape, " does not hold the ", numel(),
          " elements of ", sizes);
  Operand result = *this;
  result.sizes = std::move(shape);
  return result;
}

}  // namespace vkops
