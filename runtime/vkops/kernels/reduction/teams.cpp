#include "vkops/kernels/reduction/teams.h"

#include "vkops/kernels/tuning.h"

namespace vkops::reduction {
namespace {

// About as many invocations as fill a large GPU.
constexpr int64_t kWantedInvocations = 1 << 17;
// With more steps than this in each invocation, a second dispatch costs less than it saves.
constexpr int64_t kMostSteps = 16;
constexpr int64_t kFewestSteps = 2;
// So many neighbouring loads use whole cache lines.
constexpr int64_t kSideBySide = 16;
constexpr int64_t kLargeWorkgroup = 512;
constexpr int64_t kManyQuads = 512;
// Loads by an invocation of its own use so many bytes well.
constexpr size_t kSectorBytes = 32;
// In a shorter run, the quads at its ends would mostly hold its neighbours' terms.
constexpr int64_t kShortestRaggedRun = 12;
// Several runs take a division for each load, and a pipeline that fewer elements do not repay.
constexpr int64_t kShortestOfSeveralRuns = 32;
constexpr int64_t kLargeCount = 1 << 15;

// Whether `along` runs through the quads of a linear tensor, and `across` steps from quad to quad.
bool runs_through_quads(const Strided& along, const Strided& across) {
  const auto is_aligned = [](int64_t stride) { return stride % 4 == 0; };
  return along.keeps_quads() &&
         (numel(across.sizes) == 1 || std::ranges::all_of(across.collapsed().strides, is_aligned));
}

// If `map` has the geometry's packed dim: how many of the map's elements one step of it spans.
std::optional<int64_t> packed_dim_span(const Strided& map, const Geometry& geometry) {
  const Sizes spans = contiguous_strides(map.sizes);
  for (int64_t dim = 0; dim < map.rank(); ++dim) {
    if (map.sizes[dim] == geometry.packed && map.strides[dim] == geometry.inner) {
      return spans[dim];
    }
  }
  return std::nullopt;
}

Mode choose_mode(const Geometry& source, const Partition& partition, const Geometry& outputs) {
  const auto& [kept, reduced] = partition;
  const int64_t count = numel(reduced.sizes);
  const bool reduces_packed_dim = count == source.packed && packed_dim_span(reduced, source);
  const bool keeps_packed_dim =
      outputs.packed == source.packed && packed_dim_span(kept, source) == outputs.inner;
  const bool is_linear = source.is_linear();
  if (count > 1 && (reduces_packed_dim || (is_linear && runs_through_quads(reduced, kept)))) {
    return kQuadOfTerms;
  }
  if (keeps_packed_dim || (is_linear && outputs.is_linear() && runs_through_quads(kept, reduced))) {
    return kQuadOfOutputs;
  }
  return kOneElement;
}

}  // namespace

Partition::Partition(const Sizes& sizes, const Sizes& dims) {
  Sizes kept_dims;
  Sizes reduced_dims;
  for (int64_t dim = 0; dim < std::ssize(sizes); ++dim) {
    (std::ranges::contains(dims, dim) ? reduced_dims : kept_dims).push_back(dim);
  }
  kept = Strided(sizes).pick(kept_dims);
  reduced = Strided(sizes).pick(reduced_dims);
}

Loads plan_loads(const Geometry& source, const Partition& partition, const Geometry& outputs) {
  const Strided reduced = partition.reduced.collapsed();
  const int64_t count = numel(reduced.sizes);
  const Mode mode = choose_mode(source, partition, outputs);
  const bool has_run_of_terms =
      source.is_linear() && reduced.strides == Sizes{1} && count >= kShortestRaggedRun;
  const bool has_run_of_outputs = source.is_buffer() && outputs.count() >= kShortestRaggedRun &&
                                  partition.kept.collapsed().strides == Sizes{1};
  const bool is_ragged = mode == kOneElement && (has_run_of_terms || has_run_of_outputs);
  const bool has_runs = mode == kOneElement && !is_ragged && source.is_linear() &&
                        source.count() >= kLargeCount && reduced.strides.back() == 1 &&
                        reduced.sizes.back() >= kShortestOfSeveralRuns;
  return {.mode = has_runs           ? kQuadOfARun
                  : !is_ragged       ? mode
                  : has_run_of_terms ? kQuadOfTerms
                                     : kQuadOfOutputs,
          .quads = outputs.quads(),
          .count = count,
          .members_adjacent = reduced.strides.back() == 1,
          .is_ragged = is_ragged || has_runs,
          .is_lone = outputs.count() == 1,
          .is_short = count * element_size(source.dtype) <= kSectorBytes,
          .runs = has_runs ? count / reduced.sizes.back() : 1};
}

Teams plan_teams(const Loads& loads, int64_t workgroup, const Limits& limits) {
  const int64_t terms = loads.terms();
  const int64_t all_steps =
      loads.mode == kQuadOfOutputs || loads.is_lone ? ceil_div(terms, 4) : terms;
  const int64_t steps =
      std::clamp(loads.quads * all_steps / kWantedInvocations, kFewestSteps, kMostSteps);
  // Neighbouring invocations must read neighbouring memory, which may mean different outputs.
  const int64_t side_by_side =
      loads.members_adjacent ? 1 : round_up_to_power_of_two(std::min(loads.quads, kSideBySide));
  const int64_t fewest = loads.members_adjacent && !loads.is_short
                             ? round_down_to_power_of_two(std::min(all_steps, kLineQuads))
                             : 1;
  const int64_t size =
      std::clamp(round_up_to_power_of_two(all_steps / steps), fewest, workgroup / side_by_side);

  const bool may_split = loads.mode != kPartialState && all_steps > size * kMostSteps;
  const int64_t splits = may_split ? std::min(all_steps / (size * steps),
                                              ceil_div(kWantedInvocations, loads.quads * size))
                                   : 1;
  // Large workgroups can do without the second dispatch, if there are enough outputs to share out.
  const bool has_large_groups = limits.workgroup >= kLargeWorkgroup &&
                                limits.shared_bytes >= kLargeWorkgroup * 4 * kStateBytes;
  if (splits > 1 && loads.mode == kQuadOfOutputs && loads.quads >= kManyQuads && has_large_groups) {
    const int64_t across = loads.quads < 2 * kManyQuads ? kLineQuads / 2 : kLineQuads;
    return {kLargeWorkgroup / across, 1, terms, ceil_div(loads.quads, across), kLargeWorkgroup};
  }
  // They also shorten the chain of loads over many partial states.
  if (loads.mode == kPartialState && terms >= kLargeWorkgroup && has_large_groups) {
    return {kLargeWorkgroup, 1, terms, loads.quads, kLargeWorkgroup};
  }
  return {.size = size,
          .splits = splits,
          .chunk = round_up(ceil_div(terms, splits), size),
          .groups = ceil_div(loads.quads * size, workgroup) * splits,
          .workgroup = workgroup};
}

}  // namespace vkops::reduction
