// The host half of shaders/include/slide.glsl, which convolution and pooling share.
#pragma once

#include <algorithm>

#include "vkops/graph/call.h"

namespace vkops {

/// How the windows lie along one dim.
struct WindowAxis {
  int64_t size = 1;  ///< of the source
  int64_t outputs = 1;
  int64_t taps = 1;  ///< the most, if the windows are adaptive
  int64_t stride = 1;
  int64_t padding = 0;
  int64_t dilation = 1;
};

struct Slide {
  WindowAxis across;
  WindowAxis down;

  /// The kernel is compiled for each window and unrolled over it, so that must be small.
  bool suits(const Operand& source, const Operand& result) const {
    const auto is_small = [](const WindowAxis& axis) {
      return axis.taps <= 9 && axis.stride <= 3 && axis.dilation == 1 && axis.padding < axis.taps;
    };
    constexpr int64_t kFewestRagged = 1 << 13;
    const bool may_be_ragged = result.geometry.is_buffer() && result.numel() >= kFewestRagged;
    return is_small(across) && is_small(down) && source.geometry.is_linear() &&
           result.geometry.is_linear() && (may_be_ragged || !is_ragged());
  }

  bool is_ragged() const { return across.size % 4 != 0 || across.outputs % 4 != 0; }

  template <typename Params>
  void dispatch(const Call& call, Params params, const Operands& tensors,
                const Operand& result) const {
    // Strips save loads only where windows overlap, and they leave fewer invocations.
    constexpr int64_t kQuadsForStrips = 1 << 15;
    const bool is_large = result.geometry.quads() >= kQuadsForStrips;
    const int64_t tallest = down.stride == 1 ? 4 : 2;
    params.strip = is_large && down.taps > down.stride ? std::min(down.outputs, tallest) : 1;
    params.window_width = across.taps;
    params.window_height = down.taps;
    params.stride_x = across.stride;
    params.stride_y = down.stride;
    params.left_padding = across.padding;
    params.top_padding = down.padding;
    params.source_width = across.size;
    params.source_height = down.size;
    params.result_width = across.outputs;
    params.runs = ceil_div(across.outputs, 4);
    params.is_ragged = is_ragged();
    params.result_height = down.outputs;
    params.strips = ceil_div(down.outputs, params.strip);
    params.invocations =
        result.numel() / (across.outputs * down.outputs) * params.strips.value * params.runs.value;
    call.dispatch(params, tensors, ceil_div(params.invocations, Params::kWorkgroup));
  }
};

}  // namespace vkops
