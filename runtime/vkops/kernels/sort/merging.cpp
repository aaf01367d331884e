#include <algorithm>

#include "vkops/families/sort.h"
#include "vkops/kernels/sort/keys.h"
#include "vkops/kernels/tuning.h"

namespace vkops::sort {
namespace {

using families::sort::Merge;
using families::sort::MergeWide;
using families::sort::Tile;

constexpr int64_t kTile = 1024;
// The entries of each invocation.
constexpr int64_t kOwn = kTile / Tile::kWorkgroup;
// So many invocations share a search in merge.glsl.
constexpr int64_t kProbes = 16;

// One stage of the sort: each row is cut into sorted runs.
struct Runs {
  int64_t row_length;
  int64_t keep;
  int64_t span;  ///< the elements that a run stands for

  int64_t per_row() const { return ceil_div(row_length, span); }
  int64_t kept() const { return std::min(span, keep); }
  int64_t stride() const { return std::min(row_length, per_row() * kept()); }
};

// Doubles the span of `runs`, and returns their new entries.
template <typename Kernel>
Operand merge_pairs(const Call& call, const Keys& keys, Runs& runs, const Operand& entries) {
  const Runs halves = runs;
  runs.span *= 2;
  Operand merged = keys.allocate(call, runs.stride());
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
                {entries, merged}, keys.rows() * runs.per_row() * tiles);
  return merged;
}

// How many tiles a workgroup picks the best of, as long as there are workgroups enough.
int64_t count_folds(const Keys& keys, int64_t keep) {
  constexpr int64_t kWantedGroups = 256;
  constexpr int64_t kMostFolds = 16;
  const int64_t tiles = ceil_div(keys.row_length, kTile);
  const int64_t most = std::min({tiles, kMostFolds, keys.rows() * tiles / kWantedGroups});
  return keep <= kOwn ? std::max<int64_t>(most, 1) : 1;
}

}  // namespace

Operand by_merging(const Call& call, const Keys& keys, int64_t keep) {
  const int64_t span = round_up_to_power_of_two(std::min(keys.row_length, kTile));
  const int64_t folds = count_folds(keys, keep);
  Runs runs{.row_length = keys.row_length, .keep = keep, .span = span * folds};
  Operand entries = keys.allocate(call, runs.stride());
  call.dispatch(keys.describe(Tile{.is_folded = folds > 1,
                                   .rows = keys.rows(),
                                   .folds = folds,
                                   .keep = keep,
                                   .kept_slots = round_up_to_power_of_two(std::max(keep, kOwn)),
                                   .span = span,
                                   .runs = runs.per_row(),
                                   .sorted_stride = runs.stride()}),
                {keys.source, entries}, ceil_div(keys.rows() * runs.per_row() * span, kTile));
  while (runs.per_row() > 1) {
    entries = keys.bytes() == 8 ? merge_pairs<MergeWide>(call, keys, runs, entries)
                                : merge_pairs<Merge>(call, keys, runs, entries);
  }
  return entries;
}

}  // namespace vkops::sort
