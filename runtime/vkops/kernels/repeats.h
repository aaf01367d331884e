// The host half of shaders/include/repeats.glsl.
#pragma once

#include <numeric>

#include "vkops/kernels/tuning.h"

namespace vkops {

/// Shares out a result that is `blocks` equal blocks, each made alike from its part of the source.
struct Repeats {
  int64_t count = 1;    ///< quads for each invocation
  int64_t period = 1;   ///< quads from one of them to the next
  int64_t spanned = 0;  ///< blocks in a period
  int64_t invocations;

  Repeats(const Call& call, const Operand& result, int64_t blocks, int64_t most = INT32_MAX)
      : invocations(result.geometry.quads()) {
    const int64_t wanted = std::min(quads_per_invocation(call, result), most);
    if (wanted == 1 || !result.geometry.is_linear()) {
      return;
    }
    // A period is whole quads. If blocks are plenty, it is also some whole cache lines.
    constexpr int64_t kLongRun = 512;
    const int64_t block = result.numel() / blocks;
    const int64_t in_long_runs = kLongRun / std::gcd(block, kLongRun);
    spanned = blocks >= 8 * wanted * in_long_runs ? in_long_runs : 4 / std::gcd(block, 4);
    const int64_t periods = ceil_div(blocks, spanned);
    count = std::min(wanted, round_down_to_power_of_two(periods));
    if (count > 1) {
      period = block * spanned / 4;
      invocations = ceil_div(periods, count) * period;
    } else {
      spanned = 0;
    }
  }

  /// `source_stride` leads from one block's part of the source to the next.
  template <typename Params>
  void describe(Params& params, int64_t source_stride) const {
    params.repeats = count;
    params.period = period;
    params.source_step = spanned * source_stride;
  }

  template <typename Params>
  void dispatch(const Call& call, Params params, int64_t source_stride,
                const Operands& tensors) const {
    describe(params, source_stride);
    call.dispatch(params, tensors, ceil_div(invocations, Params::kWorkgroup));
  }
};

/// Runs a kernel like include/gather.glsl, whose last tensor is the result. It streams quads if it
/// keeps them whole, and otherwise makes repeats of `blocks`.
template <typename Params>
void dispatch_gather(const Call& call, Params params, const Operands& tensors, bool keeps_quads,
                     int64_t blocks, int64_t source_stride) {
  const Operand& result = tensors.back();
  params.quads = keeps_quads ? quads_per_invocation(call, result) : 1;
  Repeats repeats(call, result, keeps_quads ? 1 : blocks);
  repeats.invocations = ceil_div(repeats.invocations, params.quads);
  repeats.dispatch(call, params, source_stride, tensors);
}

}  // namespace vkops
