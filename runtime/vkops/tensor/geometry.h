#pragma once

#include <array>
#include <cstdint>

#include "vkops/base/dtype.h"
#include "vkops/base/sizes.h"
#include "vkops/tensor/placement.h"
#include "vkops/vk/policy.h"

namespace vkops {

/// Where a tensor's elements lie on the device; shaders/include/geometry.glsl is the other half.
///
/// Elements are stored in quads, groups of four: a texel, or four neighbours in a buffer. Seen as
/// [outer, packed, inner], the element (o, p, i) is lane p % 4 of quad
/// (o * ceil(packed / 4) + p / 4) * inner + i. A buffer is all one packed dim.
struct Geometry {
  Dtype dtype = Dtype::Float32;
  Placement placement;
  int64_t outer = 1;
  int64_t packed = 1;
  int64_t inner = 1;
  /// A texture's size in quads, which depends only on their number. They fill bands of eight rows,
  /// column by column: a GPU stores images in small tiles, which neighbouring quads then share.
  std::array<int64_t, 3> extent{1, 1, 1};

  Geometry() = default;
  /// Throws if the rank or the device's limits do not allow the tensor.
  Geometry(const Sizes& sizes, Dtype dtype, Placement placement, const Limits& limits);

  bool is_buffer() const { return placement.storage == Storage::Buffer; }
  int64_t count() const { return outer * packed * inner; }
  int64_t quads() const { return outer * ceil_div(packed, 4) * inner; }
  /// The size with padding. An empty tensor still has one quad, so that it can be bound.
  uint64_t bytes() const;
  /// Whether quad q holds the elements 4q to 4q + 3.
  bool is_linear() const { return inner == 1 && (outer == 1 || packed % 4 == 0); }
  /// Whether each element is in the same quad and lane of both.
  bool matches(const Geometry& other) const;
  /// A quad of 64-bit elements takes two texels, side by side.
  int64_t texels_per_quad() const { return element_size(dtype) == 8 ? 2 : 1; }
};

}  // namespace vkops
