#include "vkops/base/strided.h"

#include <algorithm>
#include <utility>

#include "vkops/base/error.h"

namespace vkops {

Strided::Strided(const Sizes& sizes) : sizes(sizes), strides(contiguous_strides(sizes)) {}

Strided::Strided(Sizes sizes, Sizes strides, int64_t offset)
    : sizes(std::move(sizes)), strides(std::move(strides)), offset(offset) {}

int64_t Strided::locate(int64_t element) const {
  int64_t position = offset;
  for (size_t dim = sizes.size(); dim-- > 0;) {
    position += element % sizes[dim] * strides[dim];
    element /= sizes[dim];
  }
  return position;
}

Strided Strided::collapsed() const {
  Strided result({}, {}, offset);
  for (size_t dim = 0; dim < sizes.size(); ++dim) {
    if (sizes[dim] == 1) {
      continue;
    }
    if (!result.sizes.empty() && result.strides.back() == sizes[dim] * strides[dim]) {
      result.sizes.back() *= sizes[dim];
      result.strides.back() = strides[dim];
    } else {
      result.sizes.push_back(sizes[dim]);
      result.strides.push_back(strides[dim]);
    }
  }
  return result.sizes.empty() ? Strided({1}, {1}, offset) : result;
}

Strided Strided::broadcast_to(const Sizes& shape) const {
  require(broadcast(sizes, shape) == shape, "the shape ", sizes, " does not broadcast to ", shape);
  Strided result(shape, Sizes(shape.size(), 0), offset);
  const size_t lead = shape.size() - sizes.size();
  for (size_t dim = 0; dim < sizes.size(); ++dim) {
    result.strides[lead + dim] = sizes[dim] == 1 ? 0 : strides[dim];
  }
  return result;
}

Strided Strided::pick(const Sizes& dims) const {
  Strided result({}, {}, offset);
  for (const int64_t dim : dims) {
    result.sizes.push_back(sizes.at(dim));
    result.strides.push_back(strides.at(dim));
  }
  return result;
}

bool Strided::keeps_quads() const {
  const Strided map = collapsed();
  const auto aligned = [](int64_t value) { return value % 4 == 0; };
  return map.strides.back() == 1 && aligned(offset) &&
         (map.rank() == 1 || aligned(map.sizes.back())) &&
         std::all_of(map.strides.begin(), map.strides.end() - 1, aligned);
}

}  // namespace vkops
