// Tensors in the caller's memory.
#pragma once

#include <cstddef>

#include "vkops/base/dtype.h"
#include "vkops/base/sizes.h"

namespace vkops {

/// Borrows the memory of a host tensor. `Data` is `const void` for a source.
template <typename Data>
struct BasicHostView {
  Data* data;
  Dtype dtype;
  Sizes sizes;
  Sizes strides = {};  ///< in elements; empty means contiguous
};

using HostSource = BasicHostView<const void>;
using HostDestination = BasicHostView<void>;

/// Copies `count` elements, from the `first` in row-major order, to `dense`.
void gather(const HostSource& source, int64_t first, int64_t count, std::byte* dense);

/// Fills `destination` from elements in row-major order.
void scatter(const std::byte* dense, const HostDestination& destination);

}  // namespace vkops
