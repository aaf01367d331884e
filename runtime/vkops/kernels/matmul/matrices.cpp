#include "vkops/kernels/matmul/matrices.h"

#include "vkops/kernels/shape_rules.h"

#include <algorithm>
#include <utility>

namespace vkops {
namespace {

// Whether `along` runs through neighbours, from the start of a quad wherever the other dims stand.
bool runs_along_quads(const Strided& view, int64_t along) {
  for (int64_t dim = 0; dim < view.rank(); ++dim) {
    const int64_t stride = view.strides[dim];
    if (view.sizes[dim] > 1 && (dim == along ? stride != 1 : stride % 4 != 0)) {
      return false;
    }
  }
  return view.offset % 4 == 0;
}

}  // namespace

Matrices Matrices::broadcast(const Operand& tensor, std::string_view name, const Sizes& shape) {
  const auto fits = [](int64_t size, int64_t wanted) { return size == wanted || size == 1; };
  require(tensor.sizes.size() <= shape.size() &&
              std::equal(tensor.sizes.rbegin(), tensor.sizes.rend(), shape.rbegin(), fits),
          name, " has the shape ", tensor.sizes, ", but must broadcast to ", shape);
  return {tensor, Strided(tensor.sizes).broadcast_to(shape)};
}

Strided Matrices::batch() const {
  return {{view.sizes.begin(), view.sizes.end() - 2},
          {view.strides.begin(), view.strides.end() - 2},
          view.offset};
}

std::array<int64_t, 4> Matrices::steps() const {
  return {view.strides.end()[-2], view.strides.back(), reading()};
}

Matrices::Reading Matrices::reading() const {
  if (!tensor.geometry.is_linear()) {
    return kOneElement;
  }
  if (runs_along_quads(view, view.rank() - 1)) {
    return kQuadOfTerms;
  }
  return runs_along_quads(view, view.rank() - 2) ? kQuadOfLines : kOneElement;
}

Matrices Matrices::transposed() const {
  Matrices result = *this;
  std::swap(result.view.sizes.end()[-2], result.view.sizes.back());
  std::swap(result.view.strides.end()[-2], result.view.strides.back());
  return result;
}

Matrices Matrices::repeated(const Sizes& batch_sizes) const {
  return {tensor, view.broadcast_to(joined(batch_sizes, {rows(), columns()}))};
}

}  // namespace vkops
