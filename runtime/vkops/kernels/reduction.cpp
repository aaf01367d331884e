#include "vkops/kernels/reduction.h"

#include <algorithm>
#include <bit>

#include "vkops/families/reduction.h"

namespace vkops {
namespace {

using families::reduction::Finish;
using families::reduction::Fold;

enum Mode : uint8_t { kOneElement, kQuadOfTerms, kQuadOfOutputs };

constexpr int64_t kStateWords = 8;
// About as many workgroups as fill a large GPU.
constexpr int64_t kWantedGroups = 2048;
// Fewer loads than this in each invocation do not pay for combining the team's states.
constexpr int64_t kMinLoads = 8;

int64_t team_size(int64_t terms, int64_t most) {
  const auto wanted = static_cast<uint64_t>(std::clamp<int64_t>(terms / kMinLoads, 1, most));
  return static_cast<int64_t>(std::bit_ceil(wanted));
}

bool strides_are_quads(const Strided& map) {
  return numel(map.sizes) == 1 ||
         std::ranges::all_of(map.strides, [](int64_t stride) { return stride % 4 == 0; });
}

Fold plan_fold(const Operand& source, const Strided& kept, const Strided& reduced) {
  Fold fold{.mode = kOneElement,
            .outputs = numel(kept.sizes),
            .terms = numel(reduced.sizes),
            .members_adjacent = reduced.strides.back() == 1 && numel(reduced.sizes) > 1,
            .kept = kept,
            .reduced = reduced};
  const Strided& along = fold.members_adjacent ? reduced : kept;
  const Strided& across = fold.members_adjacent ? kept : reduced;
  if (source.geometry.is_linear() && along.keeps_quads() && along.sizes.back() % 4 == 0 &&
      strides_are_quads(across)) {
    fold.mode = fold.members_adjacent ? kQuadOfTerms : kQuadOfOutputs;
    (fold.members_adjacent ? fold.terms : fold.outputs) /= 4;
  }
  // Neighbouring invocations must read neighbouring memory: when that is across outputs, up to 32
  // outputs stay side by side.
  const auto side_by_side =
      static_cast<int64_t>(std::bit_ceil<uint64_t>(std::min<int64_t>(fold.outputs, 32)));
  const int64_t team =
      team_size(fold.terms, Fold::kWorkgroup / (fold.members_adjacent ? 1 : side_by_side));
  const int64_t groups = ceil_div(fold.outputs * team, Fold::kWorkgroup);
  const int64_t splits =
      std::clamp<int64_t>(fold.terms / (team * kMinLoads), 1, ceil_div(kWantedGroups, groups));
  fold.team = team;
  fold.chunk = round_up(ceil_div(fold.terms, splits), team);
  fold.splits = splits;
  return fold;
}

}  // namespace

Operand reduce(Call& call, const Operand& source, const std::optional<Sizes>& dims, bool keepdim) {
  const Sizes chosen = wrap_dims(dims.value_or(Sizes{}), source.rank(), "dim");
  Sizes kept_dims;
  Sizes reduced_dims;
  Sizes shape;
  for (int64_t dim = 0; dim < source.rank(); ++dim) {
    const bool is_reduced = chosen.empty() || std::ranges::count(chosen, dim) > 0;
    (is_reduced ? reduced_dims : kept_dims).push_back(dim);
    if (!is_reduced || keepdim) {
      shape.push_back(is_reduced ? 1 : source.sizes[dim]);
    }
  }
  Operand result = call.result(shape);
  if (result.numel() == 0) {
    return result;
  }

  const Strided all(source.sizes);
  const Strided reduced = all.pick(reduced_dims).collapsed();
  const Operand from = call.local(source);
  const Fold fold = plan_fold(from, all.pick(kept_dims).collapsed(), reduced);
  const int64_t splits = fold.splits.value;
  const Operand partials = call.scratch({result.numel(), splits, kStateWords}, Dtype::Int32);
  call.dispatch(fold, {from, partials},
                ceil_div(fold.outputs * fold.team.value, Fold::kWorkgroup) * splits);
  const int64_t team = team_size(splits * 2, Finish::kWorkgroup);
  call.dispatch(Finish{.count = numel(reduced.sizes), .splits = splits, .team = team},
                {partials, result}, ceil_div(result.geometry.quads() * team, Finish::kWorkgroup));
  return result;
}

}  // namespace vkops
