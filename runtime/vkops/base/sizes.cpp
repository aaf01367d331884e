#include "vkops/base/sizes.h"

#include <algorithm>

#include "vkops/base/error.h"

namespace vkops {

int64_t numel(std::span<const int64_t> sizes) {
  int64_t product = 1;  // of the sizes above zero, so that no stride overflows either
  for (const int64_t size : sizes) {
    require(size >= 0, "the shape ", sizes, " has a negative size");
    require(!__builtin_mul_overflow(product, std::max<int64_t>(size, 1), &product), "the shape ",
            sizes, " has too many elements");
  }
  return std::ranges::contains(sizes, 0) ? 0 : product;
}

Sizes contiguous_strides(const Sizes& sizes) {
  Sizes strides(sizes.size());
  int64_t stride = 1;
  for (size_t dim = sizes.size(); dim-- > 0;) {
    strides[dim] = stride;
    stride *= std::max<int64_t>(sizes[dim], 1);
  }
  return strides;
}

Sizes unravel(int64_t element, const Sizes& sizes) {
  Sizes index(sizes.size());
  for (size_t dim = sizes.size(); dim-- > 0;) {
    index[dim] = element % sizes[dim];
    element /= sizes[dim];
  }
  return index;
}

Sizes broadcast(const Sizes& a, const Sizes& b) {
  Sizes result = a.size() >= b.size() ? a : b;
  const Sizes& shorter = a.size() >= b.size() ? b : a;
  const size_t lead = result.size() - shorter.size();
  for (size_t dim = 0; dim < shorter.size(); ++dim) {
    int64_t& size = result[lead + dim];
    require(size == shorter[dim] || size == 1 || shorter[dim] == 1, "the shapes ", a, " and ", b,
            " do not broadcast");
    size = size == 1 ? shorter[dim] : size;
  }
  return result;
}

int64_t wrap_dim(int64_t dim, int64_t rank, std::string_view argument) {
  const int64_t count = std::max<int64_t>(rank, 1);
  require(dim >= -count && dim < count, argument, " has the value ", dim, ", but rank ", rank,
          " allows ", -count, " to ", count - 1);
  return dim < 0 ? dim + count : dim;
}

Sizes wrap_dims(const Sizes& dims, int64_t rank, std::string_view argument) {
  Sizes wrapped;
  for (const int64_t given : dims) {
    const int64_t dim = wrap_dim(given, rank, argument);
    require(!std::ranges::contains(wrapped, dim), argument, " is ", dims, ", which repeats dim ",
            dim);
    wrapped.push_back(dim);
  }
  return wrapped;
}

}  // namespace vkops
