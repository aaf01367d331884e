#include "vkops/kernels/sort.h"

#include <algorithm>

#include "vkops/families/sort.h"
#include "vkops/kernels/tuning.h"

namespace vkops {
namespace {

using families::sort::Finish;
using families::sort::Merge;
using families::sort::MergeWide;
using families::sort::Tile;

constexpr int64_t kTile = 1024;
// So many invocations share a search in merge.glsl.
constexpr int64_t kProbes = 16;

// The top word of infinity's bits, or 0 for an integer.
int64_t infinity_word(Dtype dtype) {
  switch (dtype) {
    case Dtype::Float16:
      return 0x7C000000;
    case Dtype::Float64:
      return 0x7FF00000;
    default:
      return is_floating(dtype) ? 0x7F800000 : 0;
  }
}

// One stage of the sort: each row is cut into sorted runs.
struct Runs {
  int64_t rows;
  int64_t row_length;
  int64_t keep;
  bool is_wide;  ///< the keys have 64 bits
  int64_t span;  ///< the elements that a run stands for

  int64_t per_row() const { return ceil_div(row_length, span); }
  int64_t kept() const { return std::min(span, keep); }
  int64_t stride() const { return std::min(row_length, per_row() * kept()); }
  Operand allocate(Call& call) const {
    return call.scratch({rows, stride(), is_wide ? 4 : 2}, Dtype::Int32);
  }
};

// Doubles the span of `runs`, and returns their new entries.
template <typename Kernel>
Operand merge_pairs(Call& call, Runs& runs, const Operand& entries) {
  const Runs halves = runs;
  runs.span *= 2;
  Operand merged = runs.allocate(call);
  const int64_t tiles = ceil_div(runs.kept(), kTile);
  int64_t first_step = 1;
  while (first_step * kProbes < halves.kept()) {
    first_step *= kProbes;
  }
  call.dispatch(Kernel{.row_length = runs.row_length,
                       .keep = runs.keep,
                       .span = halves.span,
                       .first_step = first_step,
                       .pairs = runs.per_row(),
                       .tiles = tiles,
                       .runs_stride = halves.stride(),
                       .sorted_stride = runs.stride()},
                {entries, merged}, runs.rows * runs.per_row() * tiles);
  return merged;
}

Operand sorted_entries(Call& call, const Operand& source, int64_t row_length, int64_t inner,
                       bool descending, int64_t keep) {
  const Dtype stored = source.geometry.dtype;
  Runs runs{.rows = source.numel() / row_length,
            .row_length = row_length,
            .keep = keep,
            .is_wide = element_size(stored) == 8,
            .span = round_up_to_power_of_two(std::min(row_length, kTile))};
  Operand entries = runs.allocate(call);
  call.dispatch(
      Tile{.rows = runs.rows,
           .row_length = row_length,
           .inner = inner,
           .keep = keep,
           .kept_slots = round_up_to_power_of_two(std::max(keep, kTile / Tile::kWorkgroup)),
           .span = runs.span,
           .runs = runs.per_row(),
           .sorted_stride = runs.stride(),
           .is_signed = stored != Dtype::Bool && stored != Dtype::Uint8,
           .infinity = infinity_word(stored),
           .descending = descending},
      {source, entries}, ceil_div(runs.rows * runs.per_row() * runs.span, kTile));
  while (runs.per_row() > 1) {
    entries = runs.is_wide ? merge_pairs<MergeWide>(call, runs, entries)
                           : merge_pairs<Merge>(call, runs, entries);
  }
  return entries;
}

}  // namespace

Operands sort_along(Call& call, const Operand& source, int64_t dim, bool descending, int64_t keep) {
  dim = wrap_dim(dim, source.rank());
  const int64_t row_length = source.size(dim);
  require(keep >= 0 && keep <= row_length, "k is ", keep, ", but dim ", dim, " of ", source.sizes,
          " allows 0 to ", row_length);
  Sizes shape = source.sizes;
  int64_t inner = 1;
  if (!shape.empty()) {
    shape[dim] = keep;
    inner = contiguous_strides(shape)[dim];
  }
  const Operand values = call.result(shape, 0);
  const Operand indices = call.result(shape, 1);
  if (values.numel() > 0) {
    const Operand from = call.local(source);
    const Operand entries =
        sorted_entries(call, from, row_length, inner, descending, values.size(dim));
    call.dispatch(Finish{.row_length = row_length, .inner = inner, .keep = values.size(dim)},
                  {from, entries, values, indices},
                  ceil_div(values.geometry.quads(), Finish::kWorkgroup));
  }
  return {values, indices};
}

}  // namespace vkops
