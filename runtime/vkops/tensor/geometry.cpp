#include "vkops/tensor/geometry.h"

#include <algorithm>
#include <bit>

#include "vkops/base/error.h"

namespace vkops {
namespace {

// Kernels index with signed 32-bit integers, and may step a little past the end.
constexpr int64_t kMaxElements = INT32_MAX - (1 << 16);

using Extent = std::array<int64_t, 3>;

constexpr int64_t kBandRows = 8;

// Roughly a square, with a power of two as its width. More planes follow if that passes the limit.
Extent fit_extent(int64_t quads, int64_t most_width, int64_t most_height) {
  const int64_t side = int64_t{1} << (std::bit_width(static_cast<uint64_t>(quads - 1)) + 1) / 2;
  const auto width = std::min<int64_t>(side, std::bit_floor(static_cast<uint32_t>(most_width)));
  const int64_t rows = ceil_div(quads, width * kBandRows) * kBandRows;
  const int64_t depth = ceil_div(rows, most_height);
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

  const bool is_3d = placement.storage == Storage::Texture3d;
  const int64_t side = is_3d ? limits.image_3d : limits.image_2d;
  extent = fit_extent(quads(), side / texels_per_quad(), side);
  require_room(extent[2] <= (is_3d ? side : 1), side, " texels a side");
  require_room(quads() <= kMaxElements / 4 && bytes() <= limits.allocation_bytes,
               limits.allocation_bytes, " bytes and ", kMaxElements, " elements, with padding");
}

uint64_t Geometry::bytes() const { return std::max<int64_t>(quads(), 1) * 4 * element_size(dtype); }

bool Geometry::matches(const Geometry& other) const {
  return count() == other.count() &&
         ((is_linear() && other.is_linear()) || (packed == other.packed && inner == other.inner));
}

}  // namespace vkops
