// The shapes of ATen's ops that leave the elements in order.
#pragma once

#include "vkops/base/sizes.h"

namespace vkops {

/// `size`, with its -1 replaced so that it holds the elements of `sizes`.
Sizes inferred_shape(const Sizes& sizes, const Sizes& size);

/// `sizes` without those of `dims` that have size 1.
Sizes squeezed_shape(const Sizes& sizes, const Sizes& dims);

Sizes unsqueezed_shape(Sizes sizes, int64_t dim);

}  // namespace vkops
