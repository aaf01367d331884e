#include "vkops/kernels/remap/shift.h"

#include <algorithm>

#include "vkops/families/remap.h"
#include "vkops/kernels/copy.h"
#include "vkops/kernels/repeats.h"

namespace vkops {
namespace {

using families::remap::Shift;

bool keeps_order(const ShiftedAxis& axis, ShiftEdge edge) {
  return edge == ShiftEdge::Fill || edge == ShiftEdge::Wrap || axis.is_unchanged();
}

// The same map in the fewest axes, innermost first. An unchanged axis can join the next one out,
// unless that would also mirror or repeat its own elements.
ShiftedAxes collapsed(const ShiftedAxes& axes, ShiftEdge edge) {
  ShiftedAxes merged;
  for (auto axis = axes.rbegin(); axis != axes.rend(); ++axis) {
    if (!merged.empty() && merged.back().is_unchanged() && keeps_order(*axis, edge)) {
      merged.back().shift = axis->shift * merged.back().source_size;
      merged.back().source_size *= axis->source_size;
      merged.back().result_size *= axis->result_size;
    } else if (!axis->is_unchanged() || axis->source_size != 1) {
      merged.push_back(*axis);
    }
  }
  return merged;
}

// Whether each aligned run of four elements of the result is one of the source, or all fill.
bool keeps_quads(const ShiftedAxis& innermost, ShiftEdge edge) {
  return keeps_order(innermost, edge) && innermost.source_size % 4 == 0 &&
         innermost.result_size % 4 == 0 && innermost.shift % 4 == 0;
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
  const ShiftedAxes walked = collapsed(axes, edge);
  const ShiftedAxis& innermost = walked.front();
  const int64_t first_run = std::max<int64_t>(innermost.shift, 0);
  const int64_t row_end = std::min(innermost.result_size, innermost.source_size + innermost.shift);
  Shift params{.edge = static_cast<int64_t>(edge),
               .fill = words_of(fill, result.geometry.dtype),
               .first_run = first_run,
               .runs = std::max<int64_t>(row_end - 3 - first_run, 0),
               .rank = std::ssize(walked)};
  // A larger result repays a pipeline that unrolls the axes.
  params.known_rank = quads_per_invocation(call, result) > 1 ? params.rank : 0;
  int64_t stride = 1;
  for (size_t i = 0; i < walked.size(); ++i) {
    params.result_sizes.at(i) = walked[i].result_size;
    params.axes.at(i) = {walked[i].source_size, stride, walked[i].shift};
    stride *= walked[i].source_size;
  }
  const ShiftedAxis& outermost = walked.back();
  const int64_t blocks = outermost.is_unchanged() ? outermost.result_size : 1;
  const bool moves_quads =
      from.geometry.is_linear() && result.geometry.is_linear() && keeps_quads(innermost, edge);
  params.is_ragged = !moves_quads && result.geometry.is_buffer() && from.numel() > 0 &&
                     params.runs >= kLongRow && quads_per_invocation(call, result) > 1 &&
                     Repeats(call, result, blocks).count == 1;
  dispatch_gather(call, params, {from, result}, moves_quads || params.is_ragged, blocks,
                  stride / blocks);
  return result;
}

}  // namespace vkops
