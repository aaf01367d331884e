#include "vkops/kernels/pooling.h"

#include <algorithm>
#include <numeric>

#include "vkops/families/pooling.h"
#include "vkops/kernels/reduction/teams.h"
#include "vkops/kernels/repeats.h"

namespace vkops {
namespace {

using namespace families::pooling;

enum Phase : uint8_t { kWhole, kSplit, kMerge };

constexpr int64_t kAxes = 3;
constexpr int64_t kStateWords = 4;
// The four teams of a quad share a workgroup.
constexpr int64_t kLargestTeam = Average::kWorkgroup / 4;
// About as many invocations as fill a large GPU.
constexpr int64_t kWantedInvocations = 1 << 18;
// Fewer taps than this in each invocation do not pay for combining the team's states.
constexpr int64_t kMinTaps = 8;
// So many of a row pay for finding it.
constexpr int64_t kRowTaps = 16;
// The four teams of a quad each store one.
constexpr int64_t kMostRepeats = 4;
// A smaller result does not pay for a pipeline of its own.
constexpr int64_t kLargeResult = 1 << 14;

WindowAxis from_innermost(const Windows& windows, int64_t index) {
  return index < std::ssize(windows.axes) ? windows.axes.rbegin()[index] : WindowAxis{};
}

Sizes pooled_shape(const Operand& source, const Windows& windows) {
  Sizes shape = source.sizes;
  std::ranges::transform(windows.axes, shape.end() - std::ssize(windows.axes),
                         &WindowAxis::outputs);
  return shape;
}

// The side of the small dense squares and cubes that the kernel unrolls, or else 0.
int64_t square_side(const Windows& windows) {
  const int64_t side = windows.axes.front().taps;
  const bool is_square = std::ranges::all_of(windows.axes, [&](const WindowAxis& axis) {
    return axis.taps == side && axis.dilation == 1;
  });
  const size_t axes = windows.axes.size();
  const bool is_small = (side == 2 && axes > 1) || (side == 3 && axes == 2);
  return is_square && is_small && !windows.is_adaptive ? side : 0;
}

template <typename Params>
void describe_windows(Params& params, const Windows& windows) {
  params.axes = std::ssize(windows.axes);
  params.is_adaptive = windows.is_adaptive;
  for (int64_t i = 0; i < kAxes; ++i) {
    const WindowAxis axis = from_innermost(windows, i);
    params.sizes[i] = axis.size;
    params.outputs[i] = axis.outputs;
    params.window[i] = axis.taps;
    params.stride[i] = axis.stride;
    params.padding[i] = axis.padding;
    params.dilation[i] = axis.dilation;
    params.excess[i] = axis.size % axis.outputs;
    params.excess_ratio[i] = (params.excess[i] << 32) / axis.outputs;
  }
}

// Cuts each window into parts, one for each invocation: enough to read long rows side by side, and
// to fill the device. Short rows are cut last, so that a part has several taps of each to load.
template <typename Params>
void share_windows(Params& params, int64_t windows) {
  Sizes taps(kAxes);
  for (int64_t i = 0; i < kAxes; ++i) {
    taps[i] = std::min(params.window[i], params.sizes[i]);
  }
  const int64_t side_by_side = round_down_to_power_of_two(taps[0] / kRowTaps);
  const int64_t to_fill = std::min(numel(taps) / kMinTaps, kWantedInvocations / windows);
  const int64_t wanted =
      round_down_to_power_of_two(std::max(std::min(side_by_side, kLargestTeam), to_fill));
  int64_t across_rows = 1;
  for (int64_t i = 1; i < kAxes; ++i) {
    params.parts[i] = std::clamp<int64_t>(wanted / side_by_side / across_rows, 1,
                                          round_down_to_power_of_two(taps[i]));
    across_rows *= params.parts[i].value;
  }
  params.parts[0] = wanted / across_rows;
  params.team = std::min(wanted, kLargestTeam);
  params.splits = wanted / params.team.value;
}

// Fixed windows, if these are such or divide their source evenly.
std::optional<Slide> as_slide(const Windows& windows) {
  const auto is_even = [](const WindowAxis& axis) { return axis.size == axis.outputs * axis.taps; };
  if (windows.axes.size() > 2 ||
      (windows.is_adaptive && !std::ranges::all_of(windows.axes, is_even))) {
    return std::nullopt;
  }
  return Slide{from_innermost(windows, 0), from_innermost(windows, 1)};
}

template <typename Sliding, typename Params>
void pool(Call& call, Params params, const Windows& windows, const Operand& given,
          const Operands& results) {
  const int64_t lanes = results.front().geometry.quads() * 4;
  if (lanes == 0) {
    return;
  }
  const Operand source = call.local(given);
  // Ragged rows are stored by the element, which pays only for few and narrow results.
  const bool may_be_ragged = element_size(source.geometry.dtype) == 2 && !params.with_indices;
  if (const auto slide = as_slide(windows);
      slide && lanes >= kLargeResult && is_floating(source.dtype) &&
      (may_be_ragged || !slide->is_ragged()) && slide->suits(source, results.front())) {
    Sliding sliding{.is_dense = true,
                    .with_indices = params.with_indices,
                    .counts_padding = params.counts_padding,
                    .divisor = params.divisor};
    describe_windows(sliding, windows);
    Operands tensors{source};
    tensors.insert(tensors.end(), results.begin(), results.end());
    slide->dispatch(call, sliding, tensors, results.front());
    return;
  }
  describe_windows(params, windows);
  const int64_t plane = params.sizes[0] * params.sizes[1] * params.sizes[2];
  const int64_t outputs =
      params.outputs[0].value * params.outputs[1].value * params.outputs[2].value;
  const Repeats repeats(call, results.front(), results.front().numel() / outputs, kMostRepeats);
  repeats.describe(params, plane);
  share_windows(params, 4 * repeats.invocations);
  const int64_t row_taps = std::min(params.window[0], params.sizes[0]) / params.parts[0].value;
  params.side = lanes >= kLargeResult ? square_side(windows) : 0;
  params.is_dense = params.side > 0;
  params.taps_in_flight =
      params.side == 0 && row_taps > 2 && source.numel() >= kLargeResult ? 4 : 1;

  const int64_t splits = params.splits.value;
  const int64_t slots = splits > 1 ? round_up(lanes, Params::kWorkgroup) : 0;
  Operands tensors{source, call.scratch({slots, splits, kStateWords}, Dtype::Int32)};
  tensors.insert(tensors.end(), results.begin(), results.end());
  const int64_t groups = ceil_div(4 * repeats.invocations * params.team.value, Params::kWorkgroup);
  if (splits > 1) {
    params.phase = kSplit;
    call.dispatch(params, tensors, groups * splits);
  }
  params.phase = splits > 1 ? kMerge : kWhole;
  call.dispatch(params, tensors, groups);
}

}  // namespace

Operand average_pool(Call& call, const Operand& source, const Windows& windows,
                     bool count_include_pad, std::optional<int64_t> divisor_override) {
  require(divisor_override != 0, "divisor_override is 0, but must be None or any other integer");
  const int64_t divisor = divisor_override.value_or(0);
  require<Unsupported>(Scalar(divisor).fits(Dtype::Int32), "divisor_override is ", divisor,
                       ", but must fit int32");
  Operand result = call.result(pooled_shape(source, windows));
  const auto is_whole = [](const WindowAxis& axis) { return axis.outputs == 1; };
  if (windows.is_adaptive && std::ranges::all_of(windows.axes, is_whole) && source.numel() > 0) {
    Sizes dims(windows.axes.size());
    std::ranges::iota(dims, source.rank() - std::ssize(dims));
    reduction::dispatch_strided(call, Planes{}, source, {source.sizes, dims}, result.geometry,
                                {result});
    return result;
  }
  pool<AverageSliding>(call, Average{.counts_padding = count_include_pad, .divisor = divisor},
                       windows, source, {result});
  return result;
}

Operand max_pool(Call& call, const Operand& source, const Windows& windows) {
  Operand result = call.result(pooled_shape(source, windows));
  pool<MaximumSliding>(call, Maximum{}, windows, source, {result, call.unused()});
  return result;
}

Operands max_pool_with_indices(Call& call, const Operand& source, const Windows& windows) {
  const Sizes shape = pooled_shape(source, windows);
  Operands results{call.result(shape), call.result(shape, 1)};
  pool<MaximumSliding>(call, Maximum{.with_indices = true}, windows, source, results);
  return results;
}

}  // namespace vkops
