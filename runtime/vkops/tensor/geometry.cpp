#include "vkops/tensor/geometry.h"

#include <algorithm>

#include "vkops/base/error.h"

namespace vkops {
namespace {

// Kernels index with signed 32-bit integers, and may step a little past the end.
constexpr int64_t kMaxElements = INT32_MAX - (1 << 16);

using Extent = std::array<int64_t, 3>;

Extent fit_extent(const Extent& natural, const Extent& limit) {
  if (natural[0] <= limit[0] && natural[1] <= limit[1] && natural[2] <= limit[2]) {
    return natural;
  }
  const int64_t quads = natural[0] * natural[1] * natural[2];
  const int64_t width = std::min(quads, limit[0]);
  const int64_t rows = ceil_div(quads, width);
  const int64_t depth = ceil_div(rows, limit[1]);
  return {width, ceil_div(rows, depth), depth};
}

}  // namespace

Geometry::Geometry(const Sizes& sizes, Dtype dtype, Placement placement, const Limits& limits)
    : dtype(dtype), placement(placement), packed(numel(sizes)) {
  require<OutsideTable>(std::ssize(sizes) <= kMaxRank, "the shape ", sizes, " has rank ",
                        sizes.size(), ", but the most is ", kMaxRank);
  const auto require_room = [&](bool fits, const auto&... limit) {
    require<BeyondDevice>(fits, "a ", dtype, " tensor of shape ", sizes, " does not fit a ",
                          placement.storage, ": the limit is ", limit...);
  };
  require_room(packed <= kMaxElements, kMaxElements, " elements");
  if (is_buffer()) {
    require_room(bytes() <= limits.buffer_bytes, limits.buffer_bytes, " bytes");
    return;
  }
  if (packed == 0) {
    return;
  }

  Sizes dims(std::max<size_t>(sizes.size(), 3), 1);
  std::ranges::copy_backward(sizes, dims.end());
  const auto packed_dim = dims.end() - 1 - static_cast<int>(placement.layout);
  outer = numel({dims.begin(), packed_dim});
  packed = *packed_dim;
  inner = numel({packed_dim + 1, dims.end()});
  *packed_dim = ceil_div(packed, 4);

  const int64_t width = dims.end()[-1];
  const int64_t height = dims.end()[-2];
  const int64_t depth = numel({dims.begin(), dims.end() - 2});
  const bool is_3d = placement.storage == Storage::Texture3d;
  const int64_t side = is_3d ? limits.image_3d : limits.image_2d;
  const Extent limit{side / texels_per_quad(), side, is_3d ? side : 1};
  extent =
      fit_extent(is_3d ? Extent{width, height, depth} : Extent{width, height * depth, 1}, limit);
  require_room(extent[2] <= limit[2], side, " texels a side");
  require_room(quads() <= kMaxElements / 4 && bytes() <= limits.allocation_bytes,
               limits.allocation_bytes, " bytes and ", kMaxElements, " elements, with padding");
}

uint64_t Geometry::bytes() const { return std::max<int64_t>(quads(), 1) * 4 * element_size(dtype); }

bool Geometry::matches(const Geometry& other) const {
  return count() == other.count() &&
         ((is_linear() && other.is_linear()) || (packed == other.packed && inner == other.inner));
}

}  // namespace vkops
