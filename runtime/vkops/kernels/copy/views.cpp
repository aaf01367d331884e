#include "vkops/kernels/copy/views.h"

#include <algorithm>
#include <utility>

#include "vkops/base/error.h"

namespace vkops {
namespace {

int64_t existing_dim(const Sizes& sizes, int64_t dim) {
  require(!sizes.empty(), "self has rank 0, but must have a dim to index");
  return wrap_dim(dim, std::ssize(sizes));
}

// Any step past the end of the dim has the same effect, and a huge one would overflow a stride.
int64_t checked_step(int64_t step, int64_t size) {
  require(step > 0, "step is ", step, ", but must be positive");
  return std::min(step, size + 1);
}

void erase_dim(Strided& view, int64_t dim) {
  view.sizes.erase(view.sizes.begin() + dim);
  view.strides.erase(view.strides.begin() + dim);
}

void append_dim(Strided& view, int64_t size, int64_t stride) {
  view.sizes.push_back(size);
  view.strides.push_back(stride);
}

bool stays_within(const Strided& view, int64_t count) {
  int64_t room = count - 1 - view.offset;
  for (int64_t dim = 0; dim < view.rank() && room >= 0; ++dim) {
    int64_t reach = 0;
    if (__builtin_mul_overflow(view.sizes[dim] - 1, view.strides[dim], &reach)) {
      return false;
    }
    room -= reach;
  }
  return room >= 0;
}

}  // namespace

DimRange slice_range(const Sizes& sizes, int64_t dim, std::optional<int64_t> start,
                     std::optional<int64_t> end, int64_t step) {
  dim = existing_dim(sizes, dim);
  const int64_t size = sizes[dim];
  step = checked_step(step, size);
  const auto bound = [size](int64_t index) {
    return std::clamp<int64_t>(index < 0 ? index + size : index, 0, size);
  };
  const int64_t first = bound(start.value_or(0));
  const int64_t last = std::max(bound(end.value_or(size)), first);
  return {dim, first, ceil_div(last - first, step), step};
}

DimRange select_range(const Sizes& sizes, int64_t dim, int64_t index) {
  dim = existing_dim(sizes, dim);
  const int64_t size = sizes[dim];
  require(index >= -size && index < size, "index is ", index, ", but dim ", dim, " of ", sizes,
          " has size ", size);
  return {dim, index < 0 ? index + size : index, 1};
}

Strided sliced(const Sizes& sizes, const DimRange& range) {
  Strided view(sizes);
  view.offset = range.first * view.strides[range.dim];
  view.sizes[range.dim] = range.count;
  view.strides[range.dim] *= range.step;
  return view;
}

Strided selected(const Sizes& sizes, const DimRange& range) {
  Strided view = sliced(sizes, range);
  erase_dim(view, range.dim);
  return view;
}

Strided permuted(const Sizes& sizes, const Sizes& dims) {
  require(dims.size() == sizes.size(), "dims is ", dims,
          ", but must have one entry for each dim of ", sizes);
  return Strided(sizes).pick(wrap_dims(dims, std::ssize(sizes)));
}

Strided dims_swapped(const Sizes& sizes, int64_t dim0, int64_t dim1) {
  Strided view(sizes);
  dim0 = wrap_dim(dim0, view.rank(), "dim0");
  dim1 = wrap_dim(dim1, view.rank(), "dim1");
  if (dim0 != dim1) {
    std::swap(view.sizes[dim0], view.sizes[dim1]);
    std::swap(view.strides[dim0], view.strides[dim1]);
  }
  return view;
}

Strided expanded(const Sizes& sizes, const Sizes& size) {
  require(size.size() >= sizes.size(), "size is ", size, ", but needs an entry for each dim of ",
          sizes);
  Sizes shape = size;
  std::transform(sizes.rbegin(), sizes.rend(), size.rbegin(), shape.rbegin(),
                 [](int64_t own, int64_t wanted) { return wanted == -1 ? own : wanted; });
  return Strided(sizes).broadcast_to(shape);
}

Strided flipped(const Sizes& sizes, const Sizes& dims) {
  Strided view(sizes);
  for (const int64_t dim : wrap_dims(dims, view.rank())) {
    if (view.rank() > 0) {
      view.offset += (sizes[dim] - 1) * view.strides[dim];
      view.strides[dim] = -view.strides[dim];
    }
  }
  return view;
}

Strided diagonal_of(const Sizes& sizes, int64_t offset, int64_t dim1, int64_t dim2) {
  Strided view(sizes);
  const int64_t row_dim = wrap_dim(dim1, view.rank(), "dim1");
  const int64_t column_dim = wrap_dim(dim2, view.rank(), "dim2");
  require(row_dim != column_dim, "dim1 is ", dim1, " and dim2 is ", dim2,
          ", but they must be different dims of ", sizes);
  offset = std::clamp(offset, -sizes[row_dim], sizes[column_dim]);
  const int64_t first_row = std::max<int64_t>(-offset, 0);
  const int64_t first_column = std::max<int64_t>(offset, 0);
  view.offset = first_row * view.strides[row_dim] + first_column * view.strides[column_dim];
  append_dim(view, std::min(sizes[row_dim] - first_row, sizes[column_dim] - first_column),
             view.strides[row_dim] + view.strides[column_dim]);
  erase_dim(view, std::max(row_dim, column_dim));
  erase_dim(view, std::min(row_dim, column_dim));
  return view;
}

Strided unfolded(const Sizes& sizes, int64_t dimension, int64_t size, int64_t step) {
  const int64_t dim = wrap_dim(dimension, std::ssize(sizes), "dimension");
  const int64_t length = sizes.empty() ? 1 : sizes[dim];
  require(size >= 0 && size <= length, "size is ", size, ", but dim ", dim, " of ", sizes,
          " allows 0 to ", length);
  step = checked_step(step, length);
  if (sizes.empty()) {
    return Strided(Sizes{size});
  }
  Strided view = sliced(sizes, {dim, 0, (length - size) / step + 1, step});
  append_dim(view, size, contiguous_strides(sizes)[dim]);
  return view;
}

Strided restrided(const Sizes& sizes, const Sizes& size, const Sizes& stride,
                  int64_t storage_offset) {
  require(size.size() == stride.size(), "stride is ", stride,
          ", but must have one entry for each of size, which is ", size);
  require(std::ranges::all_of(stride, [](int64_t value) { return value >= 0; }), "stride is ",
          stride, ", but no entry may be negative");
  require(storage_offset >= 0, "storage_offset is ", storage_offset, ", but may not be negative");
  if (numel(size) == 0) {
    return Strided(size);
  }
  Strided view(size, stride, storage_offset);
  require(stays_within(view, numel(sizes)), "size ", size, ", stride ", stride,
          " and storage_offset ", storage_offset, " reach past the ", numel(sizes),
          " elements of self");
  return view;
}

}  // namespace vkops
