#include "vkops/kernels/indexing/selection.h"

#include <algorithm>
#include <utility>

#include "vkops/families/indexing.h"
#include "vkops/kernels/shape_rules.h"
#include "vkops/kernels/tuning.h"

namespace vkops {
namespace {

using families::indexing::Locate;
using families::indexing::Take;

std::string describe_fault(const DimIndex& along) {
  return along.size == 0 ? concat(along.name, " selects from a dim of size 0")
                         : concat(along.name, " has a value outside ",
                                  along.wraps ? -along.size : 0, " to ", along.size - 1);
}

}  // namespace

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
                  ceil_div(offsets.geometry.quads(), Locate::kWorkgroup), describe_fault(along));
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
          .which = dense};
}

Operand take(Call& call, const Operand& source, const Selection& selection) {
  Operand result = call.tensor(selection.shape(), source.dtype);
  if (const auto& extent = selection.extent) {
    require<OutsideTable>(extent->dim == 0, "a mask would decide the size of dim ", extent->dim,
                          " of the result, but the data may decide only that of dim 0");
    result.rows = extent->slot;
  }
  if (source.numel() > 0) {  // otherwise, any index is a fault
    const bool whole_quads = selection.slice % 4 == 0;
    const int64_t quads = whole_quads ? quads_per_invocation(call, result) : 1;
    call.dispatch(Take{.quads = quads,
                       .base = selection.base,
                       .which = selection.which,
                       .whole_quads = whole_quads},
                  {source, selection.offsets, result},
                  ceil_div(result.geometry.quads(), Take::kWorkgroup * quads));
  }
  return result;
}

Operand take_slices(Call& call, const Operand& source, int64_t dim, const Operand& index,
                    std::string_view name) {
  dim = wrap_dim(dim, source.rank());
  const Sizes view = around_dim(source.sizes, dim);
  const int64_t size = view[1];
  const int64_t inner = view[2];
  const Sizes flat{view[0], index.numel(), inner};
  const Selection selection{
      .offsets = locate(call, {{std::string(name), index, size, inner}}, index.sizes),
      .base = {flat, {size * inner, 0, 1}},
      .which = {flat, {0, 1, 0}},
      .slice = inner};
  Sizes shape = source.sizes;
  shape.insert(shape.erase(shape.begin() + dim), index.sizes.begin(), index.sizes.end());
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
