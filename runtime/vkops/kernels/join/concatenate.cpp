#include <algorithm>

#include "vkops/families/join.h"
#include "vkops/kernels/join.h"
#include "vkops/kernels/shape_rules.h"
#include "vkops/kernels/tuning.h"

namespace vkops {
namespace {

using families::join::Concatenate;

// With the result, these are the four buffers that every device can bind.
constexpr size_t kPartsPerDispatch = 3;

// How many elements the dims from `dim` on hold.
int64_t row_length(const Operand& tensor, int64_t dim) {
  return numel(std::span(tensor.sizes).subspan(dim));
}

// A texture without padding orders each run of 4 * inner elements in the same way. So rows that
// consist of such runs can move quad by quad.
bool has_rows_of_quads(const Operand& tensor, int64_t dim, int64_t inner) {
  const Geometry& geometry = tensor.geometry;
  return geometry.inner == inner && geometry.packed % 4 == 0 &&
         row_length(tensor, dim) % (4 * inner) == 0;
}

// The next two list the quads that a range of the result touches, each by the position of a lane.
// They may list a few more, but none twice.
Strided quads_in_buffer(const Operand& result, const DimRange& range) {
  const int64_t row = row_length(result, range.dim);
  const int64_t inner = row_length(result, range.dim + 1);
  const int64_t start = range.first * inner;
  const int64_t latest_lane = row % 4 == 0 ? start % 4 : 3;
  const int64_t per_row = ceil_div(latest_lane + range.count * inner, 4);
  const bool rows_meet = 4 * per_row > row;
  return rows_meet ? Strided({result.geometry.quads()}, {4})
                   : Strided({result.numel() / row, per_row}, {row, 4}, start);
}

Strided quads_in_texture(const Operand& result, DimRange range) {
  const int64_t packed_dim = result.rank() - 1 - static_cast<int>(result.geometry.placement.layout);
  Sizes lanes = result.sizes;
  if (packed_dim >= 0) {
    lanes[packed_dim] = ceil_div(lanes[packed_dim], 4);
  }
  if (range.dim == packed_dim) {
    range = {range.dim, range.first / 4, ceil_div(range.first % 4 + range.count, 4)};
  }
  lanes.push_back(4);
  Strided view = sliced(lanes, range);
  view.sizes.back() = 1;
  return view;
}

// Writes neighbouring parts, which together fill `range` of the result.
void write_parts(Call& call, Operands parts, const Operand& result, const DimRange& range) {
  const auto moves_quads = [&](const Operand& tensor) {
    return has_rows_of_quads(tensor, range.dim, result.geometry.inner);
  };
  const int64_t start = range.first * row_length(result, range.dim + 1);
  const bool is_aligned = start % (4 * result.geometry.inner) == 0 && moves_quads(result) &&
                          std::ranges::all_of(parts, moves_quads);
  const int64_t quads = quads_per_invocation(call, result);
  Concatenate params{.quads = is_aligned ? quads : std::min<int64_t>(quads, 2),
                     .whole_quads = is_aligned && quads > 1};
  const int64_t unit = params.whole_quads ? 4 : 1;
  params.row = row_length(result, range.dim) / unit;
  params.start = start / unit;
  params.has_long_runs = quads > 1 && params.row.value >= kLongRow;
  params.is_pair = quads > 1 && parts.size() == 2 && range.count == result.size(range.dim);
  for (size_t i = 0; i < parts.size(); ++i) {
    params.lengths.at(i) = row_length(parts[i], range.dim) / unit;
  }
  params.visited = result.geometry.is_buffer() ? quads_in_buffer(result, range)
                                               : quads_in_texture(result, range);
  params.visits = numel(params.visited.sizes);
  parts.resize(kPartsPerDispatch, Operand(parts.front()));
  parts.push_back(result);
  call.dispatch(params, parts, ceil_div(params.visits, Concatenate::kWorkgroup * params.quads));
}

// The tensors' shapes agree with `shape` but along `dim`.
Operand concatenate(Call& call, const Operands& tensors, int64_t dim, const Sizes& shape) {
  const auto& quantization = tensors.front().quantization;
  Operands parts;
  for (const Operand& tensor : tensors) {
    if (tensor.numel() > 0) {
      parts.push_back(call.local(encoded_as(call, tensor, call.dtype(), quantization)));
    }
  }
  if (parts.size() == 1) {
    return reshape(call, parts.front(), shape);
  }
  Operand result = call.result(shape);
  result.quantization = quantization;
  DimRange range{dim, 0, 0};
  Operands pending;
  for (const Operand& part : parts) {
    pending.push_back(part);
    range.count += part.sizes[dim];
    if (pending.size() == kPartsPerDispatch || &part == &parts.back()) {
      write_parts(call, pending, result, range);
      pending.clear();
      range = {dim, range.first + range.count, 0};
    }
  }
  return result;
}

void require_some(const Operands& tensors) {
  require(!tensors.empty(), "tensors is empty, but must hold at least one tensor");
}

}  // namespace

Operand cat(Call& call, const Operands& tensors, int64_t dim) {
  require_some(tensors);
  // ATen lets a tensor of shape [0] stand among tensors of any shape.
  const auto counts = [](const Operand& tensor) { return tensor.sizes != Sizes{0}; };
  const auto model = std::ranges::find_if(tensors, counts);
  if (model == tensors.end()) {
    return concatenate(call, tensors, 0, {0});
  }
  require(model->rank() > 0, "tensors holds a tensor of rank 0, which has no dim to join along");
  dim = wrap_dim(dim, model->rank());
  Sizes shape = model->sizes;
  int64_t total = 0;
  for (size_t i = 0; i < tensors.size(); ++i) {
    if (const Operand& tensor = tensors[i]; counts(tensor)) {
      shape[dim] = tensor.rank() > dim ? tensor.sizes[dim] : 0;
      require(tensor.sizes == shape, "tensors[", i, "] has the shape ", tensor.sizes,
              ", but may differ from ", model->sizes, " only in dim ", dim);
      total += shape[dim];
    }
  }
  shape[dim] = total;
  return concatenate(call, tensors, dim, shape);
}

Operand stack(Call& call, const Operands& tensors, int64_t dim) {
  require_some(tensors);
  const Sizes& sizes = tensors.front().sizes;
  Operands parts;
  for (const Operand& tensor : tensors) {
    check_shape(concat("tensors[", parts.size(), "]"), tensor, sizes, " like the first");
    parts.push_back(tensor.reshaped(unsqueezed_shape(sizes, dim)));
  }
  return cat(call, parts, dim);
}

}  // namespace vkops
