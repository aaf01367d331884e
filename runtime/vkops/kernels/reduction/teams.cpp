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
    (std::ranges::count(dims, dim) > 0 ? reduced_dims : kept_dims).push_back(dim);
  }
  kept = Strided(sizes).pick(kept_dims);
  reduced = Strided(sizes).pick(reduced_dims);
}

Loads plan_loads(const Geometry& source, const Partition& partition, const Geometry& outputs) {
  return {.mode = choose_mode(source, partition, outputs),
          .quads = outputs.quads(),
          .count = numel(partition.reduced.sizes),
          .members_adjacent = partition.reduced.collapsed().strides.back() == 1};
}

Teams plan_teams(const Loads& loads, int64_t workgroup) {
  const int64_t terms = loads.terms();
  const int64_t all_steps = loads.mode == kQuadOfOutputs ? ceil_div(terms, 4) : terms;
  const int64_t steps =
      std::clamp(loads.quads * all_steps / kWantedInvocations, kFewestSteps, kMostSteps);
  // Neighbouring invocations must read neighbouring memory, which may mean different outputs.
  const int64_t side_by_side =
      loads.members_adjacent ? 1 : round_up_to_power_of_two(std::min(loads.quads, kSideBySide));
  const int64_t size =
      std::min(round_up_to_power_of_two(all_steps / steps), workgroup / side_by_side);

  const bool may_split = loads.mode != kPartialState && all_steps > size * kMostSteps;
  const int64_t splits = may_split ? std::min(all_steps / (size * steps),
                                              ceil_div(kWantedInvocations, loads.quads * size))
                                   : 1;
  return {.size = size,
          .splits = splits,
          .chunk = round_up(ceil_div(terms, splits), size),
          .groups = ceil_div(loads.quads * size, workgroup) * splits};
}

}  // namespace vkops::reduction
