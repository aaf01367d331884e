#pragma once

#include "vkops/base/sizes.h"

namespace vkops {

/// Maps the elements of a shape, in row-major order, to positions in some other sequence.
struct Strided {
  Sizes sizes;
  Sizes strides;
  int64_t offset = 0;

  Strided() = default;
  /// The identity.
  explicit Strided(const Sizes& sizes);
  Strided(Sizes sizes, Sizes strides, int64_t offset = 0);

  int64_t rank() const { return static_cast<int64_t>(sizes.size()); }
  int64_t locate(int64_t element) const;

  /// The same map in the fewest dims, and at least one.
  Strided collapsed() const;
  /// The map for a shape that this one broadcasts to.
  Strided broadcast_to(const Sizes& shape) const;
  /// The listed dims alone, in the listed order.
  Strided pick(const Sizes& dims) const;
  /// Whether each aligned run of four elements maps to an aligned run of four positions.
  bool keeps_quads() const;
};

}  // namespace vkops
