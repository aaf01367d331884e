// The pooling family: each result element folds a window over the source's last 1 to 3 dims.
#pragma once

#include <optional>
#include <vector>

#include "vkops/graph/call.h"
#include "vkops/kernels/slide.h"

namespace vkops {

struct Windows {
  std::vector<WindowAxis> axes;  ///< outermost first
  bool is_adaptive = false;
};

/// ATen's arguments. A list of one stands for all axes, and an empty stride for `kernel_size`.
struct WindowArguments {
  Sizes kernel_size;
  Sizes stride;
  Sizes padding;
  bool ceil_mode = false;
  Sizes dilation = {1};
};

Windows fixed_windows(const TensorInfo& self, int64_t axes, const WindowArguments& arguments);
Windows adaptive_windows(const TensorInfo& self, int64_t axes, const Sizes& output_size);

/// avg_pool3d alone refuses a window that fits only with its padding.
Windows within_source(Windows windows);

Operand average_pool(Call& call, const Operand& source, const Windows& windows,
                     bool count_include_pad = false, std::optional<int64_t> divisor_override = {});
Operand max_pool(Call& call, const Operand& source, const Windows& windows);
Operands max_pool_with_indices(Call& call, const Operand& source, const Windows& windows);

}  // namespace vkops
