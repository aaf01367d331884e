#include "vkops/kernels/indexing/scatter.h"

#include <algorithm>

#include "vkops/families/indexing.h"
#include "vkops/kernels/creation.h"

namespace vkops {
namespace {

using families::indexing::Accumulate;
using families::indexing::Claim;
using families::indexing::Overlay;
using families::indexing::Settle;

enum Reduction : uint8_t { kSum, kMean, kProduct, kMaximum, kMinimum };

Reduction parse_reduction(std::string_view name) {
  if (name == "sum") {
    return kSum;
  }
  if (name == "mean") {
    return kMean;
  }
  if (name == "prod") {
    return kProduct;
  }
  return name.ends_with("max") ? kMaximum : kMinimum;
}

// Broadcasting can select more elements than any tensor holds.
bool has_targets(const Operand& self, const Selection& selection) {
  require<BeyondDevice>(selection.count() < INT32_MAX, "the indices select ", selection.count(),
                        " elements, but the limit is ", INT32_MAX - 1);
  return selection.count() > 0 && self.numel() > 0;
}

}  // namespace

Updates corner_of(const Operand& src, const Operand& index) {
  if (index.numel() == 0) {
    return {src, Strided(index.sizes)};
  }
  Sizes strides = contiguous_strides(src.rank() == 0 ? Sizes{1} : src.sizes);
  bool fits = std::max<int64_t>(index.rank(), 1) == std::ssize(strides);
  for (int64_t dim = 0; fits && dim < std::ssize(strides); ++dim) {
    fits = index.size(dim) <= src.size(dim);
  }
  require(fits, "src has the shape ", src.sizes,
          ", but needs the rank and at least the sizes of index, which is ", index.sizes);
  strides.resize(index.rank());
  return {src, {index.sizes, strides}};
}

Updates repeated(Call& call, const Operand& self, const Scalar& value, const Operand& index) {
  return {filled_buffer(call, 1, self.geometry.dtype, value),
          Strided(Sizes{}).broadcast_to(index.sizes)};
}

Operand put(Call& call, const Operand& self, const Selection& selection, const Updates& updates) {
  if (!has_targets(self, selection)) {
    return self;
  }
  const int64_t slices = selection.count() / selection.slice;
  const Operand slots = filled_buffer(call, self.numel() / selection.slice, Dtype::Int32, 0);
  call.dispatch(Claim{.base = selection.base,
                      .which = selection.which,
                      .slices = slices,
                      .slice = selection.slice},
                {selection.offsets, slots}, ceil_div(slices, Claim::kWorkgroup));
  return overlay(call, self, slots, selection.slice, updates);
}

Operand put_reduced(Call& call, const Operand& self, const Selection& selection,
                    const Updates& updates, std::string_view reduction, bool include_self) {
  const Reduction kind = parse_reduction(reduction);
  require(kind != kMean || self.dtype != Dtype::Bool, "reduce is 'mean', but self is bool");
  require<OutsideTable>(
      self.geometry.dtype != Dtype::Float64,
      "float64 accumulates only at float32 precision; set narrow_64bit to allow that");
  if (!has_targets(self, selection)) {
    return self;
  }
  const int64_t count = selection.count();
  const int64_t partial_words = self.geometry.dtype == Dtype::Int64 ? 4 : 3;
  const Operand partials = call.scratch({count, partial_words}, Dtype::Int32);
  const Operand slots = filled_buffer(call, self.numel(), Dtype::Int32, 0);
  call.dispatch(Accumulate{.base = selection.base,
                           .which = selection.which,
                           .source = updates.map,
                           .count = count,
                           .reduction = kind},
                {updates.tensor, selection.offsets, slots, partials},
                ceil_div(count, Accumulate::kWorkgroup));
  Operand result = call.tensor(self.sizes, self.dtype);
  call.dispatch(Settle{.reduction = kind, .include_self = include_self},
                {self, slots, partials, result},
                ceil_div(result.geometry.quads(), Settle::kWorkgroup));
  return result;
}

Operand overlay(Call& call, const Operand& self, const Operand& slots, int64_t slice,
                const Updates& updates) {
  Operand result = call.tensor(self.sizes, self.dtype);
  call.dispatch(Overlay{.source = updates.map,
                        .slice = slice,
                        .whole_quads = slice % 4 == 0 && updates.map.keeps_quads()},
                {self, slots, updates.tensor, result},
                ceil_div(result.geometry.quads(), Overlay::kWorkgroup));
  return result;
}

}  // namespace vkops
