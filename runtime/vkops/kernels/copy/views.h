// ATen's views of a row-major tensor of the shape `sizes`. Each checks its arguments as ATen does.
#pragma once

#include <optional>

#include "vkops/base/strided.h"

namespace vkops {

/// Evenly spaced indices along one dim, all within it.
struct DimRange {
  int64_t dim;
  int64_t first;
  int64_t count;
  int64_t step = 1;
};

DimRange slice_range(const Sizes& sizes, int64_t dim, std::optional<int64_t> start,
                     std::optional<int64_t> end, int64_t step);
DimRange select_range(const Sizes& sizes, int64_t dim, int64_t index);

Strided sliced(const Sizes& sizes, const DimRange& range);
/// Like sliced, for a range of one index, but the dim goes away.
Strided selected(const Sizes& sizes, const DimRange& range);

Strided permuted(const Sizes& sizes, const Sizes& dims);
Strided dims_swapped(const Sizes& sizes, int64_t dim0, int64_t dim1);
Strided expanded(const Sizes& sizes, const Sizes& size);
Strided flipped(const Sizes& sizes, const Sizes& dims);
Strided diagonal_of(const Sizes& sizes, int64_t offset, int64_t dim1, int64_t dim2);
Strided unfolded(const Sizes& sizes, int64_t dimension, int64_t size, int64_t step);
/// Any view that stays within the tensor.
Strided restrided(const Sizes& sizes, const Sizes& size, const Sizes& stride,
                  int64_t storage_offset);

}  // namespace vkops
