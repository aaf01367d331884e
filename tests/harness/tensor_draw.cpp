#include "harness/tensor_draw.h"

#include <algorithm>
#include <cfloat>

namespace vkops::test {
namespace {

template <typename Change>
TensorDraw changed(TensorDraw draw, Change change) {
  change(draw);
  return draw;
}

}  // namespace

TensorDraw TensorDraw::as(Dtype type) const {
  return changed(*this, [&](TensorDraw& draw) {
    draw.dtype = type;
    draw.has_dtype = true;
  });
}

TensorDraw TensorDraw::within(double lowest, double highest) const {
  return changed(*this, [&](TensorDraw& draw) {
    draw.low = std::max(low, lowest);
    draw.high = std::max(draw.low, std::min(high, highest));
    draw.is_bounded = true;
  });
}

TensorDraw TensorDraw::finite() const { return within(-DBL_MAX, DBL_MAX); }

TensorDraw TensorDraw::nonzero() const {
  return changed(*this, [](TensorDraw& draw) { draw.avoids_zero = true; });
}

TensorDraw TensorDraw::distinct() const {
  return changed(*this, [](TensorDraw& draw) { draw.is_distinct = true; });
}

TensorDraw TensorDraw::holding(const std::vector<Scalar>& exact) const {
  return changed(*this, [&](TensorDraw& draw) { draw.values = exact; });
}

TensorDraw TensorDraw::castable_to(std::optional<Dtype> target) const {
  return changed(*this, [&](TensorDraw& draw) { draw.cast_target = target; });
}

}  // namespace vkops::test
