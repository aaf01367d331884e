// The host half of shaders/reduction/teams.glsl and strided.glsl, for any kernel built on them.
#pragma once

#include <algorithm>

#include "vkops/graph/call.h"

namespace vkops::reduction {

/// The most that a kernel's state_t may take.
inline constexpr int64_t kStateBytes = 16;

/// What one load brings.
enum Mode : uint8_t { kOneElement, kQuadOfTerms, kQuadOfOutputs, kPartialState, kQuadOfARun };

/// The loads of a reduction.
struct Loads {
  Mode mode;
  int64_t quads;           ///< of outputs
  int64_t count;           ///< of terms for each output
  bool members_adjacent;   ///< an output's terms are neighbours in memory
  bool is_ragged = false;  ///< the runs of terms, or of outputs, may start within a quad
  bool is_lone = false;    ///< one output has all four lanes
  bool is_short = false;   ///< an output's terms are too few to share out
  int64_t runs = 1;        ///< into which kQuadOfARun's terms fall

  int64_t run_quads() const { return ceil_div(count / runs + (is_ragged ? 3 : 0), 4); }
  int64_t terms() const {
    return mode == kQuadOfTerms || mode == kQuadOfARun ? runs * run_quads() : count;
  }
};

/// How the loads are shared out.
struct Teams {
  int64_t size;
  int64_t splits;  ///< teams for each quad of outputs
  int64_t chunk;   ///< terms for each team
  int64_t groups;
  int64_t workgroup;
};

/// A shape's dims in two parts: those that index the outputs, and those that index the terms.
struct Partition {
  Strided kept;
  Strided reduced;

  /// `dims` are not negative.
  Partition(const Sizes& sizes, const Sizes& dims);
};

/// The widest loads that the placements allow.
Loads plan_loads(const Geometry& source, const Partition& partition, const Geometry& outputs);

/// `workgroup` is the usual size.
Teams plan_teams(const Loads& loads, int64_t workgroup, const Limits& limits);

/// Dispatches a kernel whose bindings are the partial states, `inputs` and `outputs`.
template <typename Kernel>
void dispatch_teams(const Call& call, Kernel params, const Loads& loads, const Operands& inputs,
                    const Operands& outputs) {
  if (loads.quads == 0) {
    return;
  }
  const Teams teams = plan_teams(loads, Kernel::kWorkgroup, call.policy().limits);
  const int64_t slots = teams.splits > 1 ? loads.quads * teams.splits : 0;
  Operands tensors{call.scratch({slots, 4, kStateBytes / 4}, Dtype::Int32)};
  tensors.insert(tensors.end(), inputs.begin(), inputs.end());
  tensors.insert(tensors.end(), outputs.begin(), outputs.end());
  params.quads = loads.quads;
  params.count = loads.count;

  const auto dispatch = [&](const Loads& pass, const Teams& crew) {
    params.mode = pass.mode;
    params.workgroup = crew.workgroup;
    params.terms = pass.terms();
    params.members_adjacent = pass.members_adjacent;
    params.team = crew.size;
    params.splits = crew.splits;
    params.chunk = crew.chunk;
    call.dispatch(params, tensors, crew.groups);
  };
  dispatch(loads, teams);
  if (teams.splits > 1) {
    // Otherwise an input that needs converting would be converted again.
    std::fill_n(tensors.begin() + 1, inputs.size(), call.unused());
    const Loads partials{kPartialState, loads.quads, teams.splits, true};
    dispatch(partials, plan_teams(partials, Kernel::kWorkgroup, call.policy().limits));
  }
}

/// Reduces dims of `source`. `lanes` is the geometry that the kernel's output_lanes() follows.
template <typename Kernel>
void dispatch_strided(const Call& call, Kernel params, const Operand& source,
                      const Partition& partition, const Geometry& lanes, const Operands& outputs) {
  const Operand local = call.local(source);
  params.kept = partition.kept;
  params.reduced = partition.reduced;
  const Loads loads = plan_loads(local.geometry, partition, lanes);
  params.is_ragged = loads.is_ragged;
  params.run_length = loads.count / loads.runs;
  params.run_quads = std::max<int64_t>(loads.run_quads(), 1);
  dispatch_teams(call, params, loads, {local}, outputs);
}

}  // namespace vkops::reduction
