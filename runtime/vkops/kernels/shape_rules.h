// Steps that the shape rules of several families share.
#pragma once

#include <span>
#include <string_view>

#include "vkops/base/error.h"
#include "vkops/base/sizes.h"
#include "vkops/graph/value.h"

namespace vkops {

inline Sizes joined(Sizes front, const Sizes& back) {
  front.insert(front.end(), back.begin(), back.end());
  return front;
}

/// The shape as [before, along, after]. `dim` is not negative.
inline Sizes around_dim(std::span<const int64_t> sizes, int64_t dim) {
  return sizes.empty() ? Sizes{1, 1, 1}
                       : Sizes{numel(sizes.first(dim)), sizes[dim], numel(sizes.subspan(dim + 1))};
}

/// Throws unless the argument `name` has this shape. `why` ends the message.
inline void check_shape(std::string_view name, const TensorInfo& tensor, const Sizes& shape,
                        std::string_view why = {}) {
  require(tensor.sizes == shape, name, " has the shape ", tensor.sizes, ", but must have ", shape,
          why);
}

}  // namespace vkops
