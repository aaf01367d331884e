#include "vkops/kernels/indexing/selection.h"

#include <algorithm>
#include <utility>

#include "vkops/families/indexing.h"
#include "vkops/kernels/repeats.h"
#include "vkops/kernels/shape_rules.h"

namespace vkops {
namespace {

using namespace families::indexing;

// `source` is not empty.
void read_selected(const Call& call, const Operand& source, const Selection& selection,
                   const Operand& result) {
  // If the offsets do not depend on the first dim, each entry of that is made alike.
  const Strided& which = selection.which;
  const bool repeats = which.rank() > 0 && which.strides.front() == 0 && result.numel() > 0;
  dispatch_gather(call, Take{.base = selection.base, .which = which},
                  {source, selection.offsets, result}, selection.slice % 4 == 0,
                  repeats ? which.sizes.front() : 1, repeats ? selection.base.strides.front() : 0);
}

// Whether the rows of `view`, which is [rows, size, 1], fit shared memory and repay staging there.
bool suits_staging(const Operand& source, const Sizes& view, int64_t columns) {
  constexpr int64_t kFewestRows = 64;
  const int64_t staged = round_up(view[1] + (view[1] % 4 == 0 ? 0 : 3), 4);
  return view[2] == 1 && view[0] >= kFewestRows && std::min(view[1], columns) >= kLongRow &&
         4 * columns >= view[1] &&
         staged * element_size(source.geometry.dtype) <= TakeColumns::kernel.shared_bytes;
}

Operand take_rows(const Call& call, const Operand& source, const DimIndex& along) {
  Operand result = call.tensor({along.index.numel(), along.stride}, source.dtype);
  const TakeRows params{.quads = quads_per_invocation(call, result),
                        .whole_quads = along.stride % 4 == 0,
                        .width = along.stride,
                        .size = along.size,
                        .wraps = along.wraps};
  call.dispatch(params, {source, along.index, result},
                ceil_div(result.geometry.quads(), TakeRows::kWorkgroup * params.quads),
                along.fault());
  return result;
}

Operand without_gaps(const Call& call, const Operand& padded, int64_t dim, const Operand& extent) {
  const Sizes view = around_dim(padded.sizes, dim);
  Operand result = padded;
  if (view[0] > 1) {
    result = call.like(padded, padded.dtype);
    call.dispatch(CloseGaps{.outer = view[0], .capacity = view[1], .inner = view[2]},
                  {padded, extent, result},
                  ceil_div(result.geometry.quads(), CloseGaps::kWorkgroup));
  }
  result.extent = {dim, extent.slot};
  return result;
}

}  // namespace

std::string DimIndex::fault() const {
  return size == 0 ? concat(name, " selects from a dim of size 0")
                   : concat(name, " has a value outside ", wraps ? -size : 0, " to ", size - 1);
}

Operand locate(Call& call, const std::vector<DimIndex>& indices, const Sizes& shape,
               const std::optional<Operand>& extent) {
  Operand offsets = call.scratch({numel(shape)}, Dtype::Int32);
  for (const DimIndex& along : indices) {
    call.dispatch(Locate{.index = Strided(along.index.sizes).broadcast_to(shape),
                         .size = along.size,
                         .stride = along.stride,
                         .wraps = along.wraps,
                         .is_first = &along == &indices.front(),
                         .has_extent = extent.has_value(),
                         .capacity = shape.empty() ? 1 : shape.back()},
                  {along.index, extent ? *extent : call.scratch({0}, Dtype::Int32), offsets},
                  ceil_div(offsets.geometry.quads(), Locate::kWorkgroup), along.fault());
  }
  return offsets;
}

Selection select_elements(Call& call, const Operand& self, int64_t dim, const Operand& index) {
  dim = wrap_dim(dim, self.rank());
  const Strided dense(index.sizes);
  if (index.numel() == 0) {  // ATen checks nothing more
    return {.offsets = locate(call, {}, index.sizes), .base = dense, .which = dense};
  }
  Sizes strides = contiguous_strides(self.rank() == 0 ? Sizes{1} : self.sizes);
  require(std::max<int64_t>(index.rank(), 1) == std::ssize(strides), "index has the shape ",
          index.sizes, ", but must have the rank of self, which is ", self.sizes);
  for (int64_t other = 0; other < index.rank(); ++other) {
    require(other == dim || index.size(other) <= self.size(other), "index has the shape ",
            index.sizes, ", but may exceed self's ", self.sizes, " only along dim ", dim);
  }
  const DimIndex along{"index", index, self.size(dim), std::exchange(strides[dim], 0)};
  strides.resize(index.rank());
  return {.offsets = locate(call, {along}, index.sizes),
          .base = {index.sizes, strides},
          .which = dense,
          .reach = along.size * along.stride};
}

Operand take(Call& call, const Operand& source, const Selection& selection) {
  Operand result = call.tensor(selection.shape(), source.dtype);
  if (source.numel() > 0) {  // otherwise, any index is a fault
    read_selected(call, source, selection, result);
  }
  const auto& extent = selection.extent;
  return extent ? without_gaps(call, result, selection.extent_dim, *extent) : result;
}

Operand take_slices(Call& call, const Operand& source, int64_t dim, const Operand& index,
                    std::string_view name, bool wraps) {
  dim = wrap_dim(dim, source.rank());
  Sizes shape = source.sizes;
  shape.insert(shape.erase(shape.begin() + dim), index.sizes.begin(), index.sizes.end());
  const Sizes view = around_dim(source.sizes, dim);
  const int64_t inner = view[2];
  const DimIndex along{std::string(name), index, view[1], inner, wraps};
  if (view[0] == 1 && inner >= 4 && along.size > 0) {
    return take_rows(call, source, along).reshaped(shape);
  }
  const Sizes flat{view[0], index.numel(), inner};
  const Operand offsets = locate(call, {along}, index.sizes);
  if (suits_staging(source, view, index.numel())) {
    Operand result = call.tensor(shape, source.dtype);
    call.dispatch(TakeColumns{.size = along.size}, {source, offsets, result}, view[0]);
    return result;
  }
  const Selection selection{.offsets = offsets,
                            .base = {flat, {along.size * inner, 0, 1}},
                            .which = {flat, {0, 1, 0}},
                            .slice = inner};
  return take(call, source, selection).reshaped(shape);
}

Operand index_select(Call& call, const Operand& self, int64_t dim, const Operand& index) {
  require(index.rank() <= 1, "index has the shape ", index.sizes, ", but its rank must be 0 or 1");
  if (self.rank() > 0) {
    return take_slices(call, self, dim, index.reshaped({index.numel()}), "index");
  }
  require(index.numel() == 1, "index has ", index.numel(), " elements, but self of rank 0 needs 1");
  return take_slices(call, self.reshaped({1}), dim, index.reshaped({}), "index");
}

}  // namespace vkops
