#include "vkops/kernels/copy/shapes.h"

#include <algorithm>

#include "vkops/base/error.h"

namespace vkops {

Sizes inferred_shape(const Sizes& sizes, const Sizes& size) {
  require(std::ranges::count(size, -1) <= 1, "size is ", size, ", but only one entry may be -1");
  Sizes shape = size;
  if (const auto open = std::ranges::find(shape, -1); open != shape.end()) {
    *open = 1;
    const int64_t known = numel(shape);
    require(known > 0, "size is ", size, ", in which -1 could stand for any size");
    *open = numel(sizes) / known;
  }
  require(numel(shape) == numel(sizes), "size is ", size, ", but must hold the ", numel(sizes),
          " elements of ", sizes);
  return shape;
}

Sizes squeezed_shape(const Sizes& sizes, const Sizes& dims) {
  const Sizes listed = wrap_dims(dims, std::ssize(sizes), "dim");
  Sizes shape;
  for (int64_t dim = 0; dim < std::ssize(sizes); ++dim) {
    if (sizes[dim] != 1 || !std::ranges::contains(listed, dim)) {
      shape.push_back(sizes[dim]);
    }
  }
  return shape;
}

Sizes unsqueezed_shape(Sizes sizes, int64_t dim) {
  sizes.insert(sizes.begin() + wrap_dim(dim, std::ssize(sizes) + 1), 1);
  return sizes;
}

}  // namespace vkops
