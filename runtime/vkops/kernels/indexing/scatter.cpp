#include "vkops/kernels/indexing/scatter.h"

#include <algorithm>

#include "vkops/families/indexing.h"
#include "vkops/kernels/creation.h"

namespace vkops {
namespace {

using namespace families::indexing;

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

// Atomics all over memory wait on it, so a few passes each keep to slots that fit a GPU's cache.
// They all read every index, so more passes would cost more than they save.
Operand claim_slots(Call& call, const Operand& self, const Selection& selection) {
  constexpr int64_t kWindowBits = 22;
  constexpr int64_t kMostWindows = 8;
  constexpr int64_t kManySlices = 1 << 15;
  Operand slots = filled_buffer(call, self.numel() / selection.slice, Dtype::Int32, 0);
  const int64_t slices = selection.count() / selection.slice;
  const int64_t windows = ceil_div(slots.numel(), int64_t{1} << kWindowBits);
  const bool has_windows = selection.reach >> kWindowBits > 1 && windows <= kMostWindows;
  const int64_t quads = slices < kManySlices ? 1 : call.policy().loads_in_flight;
  const Claim params{.quads = quads,
                     .base = selection.base,
                     .which = selection.which,
                     .slices = slices,
                     .slice = selection.slice,
                     .pass = ceil_div(slices, Claim::kWorkgroup * quads),
                     .window_bits = has_windows ? kWindowBits : 31};
  call.dispatch(params, {selection.offsets, slots},
                params.pass.value * (has_windows ? windows : 1));
  return slots;
}

// An invocation walks all the slices of its target, so they must be long and not many.
bool suits_links(const Selection& selection) {
  constexpr int64_t kMostSlices = 1 << 14;
  return selection.slice >= 4 && selection.count() / selection.slice <= kMostSlices;
}

Operand reduce_slices(Call& call, const Operand& self, const Selection& selection,
                      const Updates& updates, Reduction kind) {
  const int64_t slices = selection.count() / selection.slice;
  const int64_t targets = self.numel() / selection.slice;
  const Operand links = filled_buffer(call, targets + slices, Dtype::Int32, 0);
  call.dispatch(Link{.base = selection.base,
                     .which = selection.which,
                     .slices = slices,
                     .slice = selection.slice,
                     .targets = targets},
                {selection.offsets, links}, ceil_div(slices, Link::kWorkgroup));
  Operand result = call.tensor(self.sizes, self.dtype);
  call.dispatch(
      SettleSlices{
          .source = updates.map, .slice = selection.slice, .targets = targets, .reduction = kind},
      {self, links, updates.tensor, result},
      ceil_div(result.geometry.quads(), SettleSlices::kWorkgroup));
  return result;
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
  const Operand slots = claim_slots(call, self, selection);
  Operand result = call.tensor(self.sizes, self.dtype);
  call.dispatch(Overlay{.source = updates.map,
                        .slice = selection.slice,
                        .whole_quads = selection.slice % 4 == 0 && updates.map.keeps_quads()},
                {self, slots, updates.tensor, result},
                ceil_div(result.geometry.quads(), Overlay::kWorkgroup));
  return result;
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
  if (include_self && suits_links(selection)) {
    return reduce_slices(call, self, selection, updates, kind);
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

}  // namespace vkops
