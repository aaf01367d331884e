#include "vkops/kernels/remap/shift.h"

#include <algorithm>

#include "vkops/families/remap.h"
#include "vkops/kernels/copy.h"

namespace vkops {
namespace {

using families::remap::Shift;

// The same map with neighbouring unchanged axes merged, innermost first.
ShiftedAxes collapsed(const ShiftedAxes& axes) {
  ShiftedAxes merged;
  for (auto axis = axes.rbegin(); axis != axes.rend(); ++axis) {
    if (!merged.empty() && merged.back().is_unchanged() && axis->is_unchanged()) {
      merged.back().source_size *= axis->source_size;
      merged.back().result_size *= axis->result_size;
    } else {
      merged.push_back(*axis);
    }
  }
  return merged;
}

// Whether each aligned run of four elements of the result is one of the source, or all fill.
bool keeps_quads(const ShiftedAxis& innermost, ShiftEdge edge) {
  const bool keeps_order =
      edge == ShiftEdge::Fill || edge == ShiftEdge::Wrap || innermost.is_unchanged();
  return keeps_order && innermost.source_size % 4 == 0 && innermost.result_size % 4 == 0 &&
         innermost.shift % 4 == 0;
}

std::array<int64_t, 4> words_of(const Scalar& value, Dtype dtype) {
  std::array<uint32_t, 2> words{};
  store_element(dtype, value, std::as_writable_bytes(std::span(words)).data());
  return {words[0], words[1]};
}

}  // namespace

ShiftedAxes unshifted_axes(const Sizes& sizes) {
  ShiftedAxes axes;
  for (const int64_t size : sizes) {
    axes.push_back({size, size});
  }
  return axes;
}

Operand shifted(Call& call, const Operand& source, const ShiftedAxes& axes, const Sizes& shape,
                ShiftEdge edge, const Scalar& fill) {
  if (std::ranges::all_of(axes, &ShiftedAxis::is_unchanged)) {
    return source;
  }
  const Operand result = tensor_for(call, source, shape);
  if (result.numel() == 0) {
    return result;
  }
  const Operand from = call.local(source);
  const ShiftedAxes walked = collapsed(axes);
  Shift params{.edge = static_cast<int64_t>(edge),
               .fill = words_of(fill, result.geometry.dtype),
               .moves_quads = from.geometry.is_linear() && result.geometry.is_linear() &&
                              keeps_quads(walked.front(), edge),
               .rank = std::ssize(walked)};
  int64_t stride = 1;
  for (size_t i = 0; i < walked.size(); ++i) {
    params.result_sizes.at(i) = walked[i].result_size;
    params.axes.at(i) = {walked[i].source_size, stride, walked[i].shift};
    stride *= walked[i].source_size;
  }
  call.dispatch(params, {from, result}, ceil_div(result.geometry.quads(), Shift::kWorkgroup));
  return result;
}

}  // namespace vkops
