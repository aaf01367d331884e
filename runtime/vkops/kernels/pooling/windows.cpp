// ATen's shape rules for pooling.
#include <algorithm>

#include "vkops/kernels/pooling.h"

namespace vkops {
namespace {

void check_rank(const TensorInfo& self, int64_t axes) {
  require(self.rank() == axes + 1 || self.rank() == axes + 2, "self has the shape ", self.sizes,
          ", but must have rank ", axes + 1, ", or ", axes + 2, " with a batch");
}

void check_filled_from(const TensorInfo& self, int64_t first_dim) {
  require(std::count(self.sizes.begin() + first_dim, self.sizes.end(), 0) == 0,
          "self has the shape ", self.sizes, ", but no size from dim ", first_dim, " on may be 0");
}

void check_values(std::string_view name, const Sizes& list, int64_t least) {
  require(std::ranges::min(list) >= least && std::ranges::max(list) <= INT32_MAX, name, " is ",
          list, ", but each value must be from ", least, " to ", INT32_MAX);
}

Sizes for_each_axis(std::string_view name, const Sizes& list, int64_t axes, int64_t least) {
  require(list.size() == 1 || std::ssize(list) == axes, name, " is ", list,
          ", but must have one value, or one for each of the ", axes, " pooled dims");
  check_values(name, list, least);
  return list.size() == 1 ? Sizes(axes, list.front()) : list;
}

int64_t count_windows(const WindowAxis& axis, bool ceil_mode) {
  const int64_t span = (axis.taps - 1) * axis.dilation + 1;
  const int64_t padded = axis.size + 2 * axis.padding;
  const int64_t room = padded - span + (ceil_mode ? axis.stride - 1 : 0);
  require(room >= 0, "kernel_size spans ", span, " elements, but self has only ", padded,
          " along that dim, with padding");
  require<Unsupported>(padded + axis.dilation <= INT32_MAX, "the padded size ", padded,
                       " and the dilation ", axis.dilation, " must add up to less than 2^31");
  const int64_t last = room / axis.stride;
  const bool starts_in_padding = last * axis.stride >= axis.size + axis.padding;
  return ceil_mode && starts_in_padding ? last : last + 1;
}

}  // namespace

Windows fixed_windows(const TensorInfo& self, int64_t axes, const WindowArguments& arguments) {
  const Sizes taps = for_each_axis("kernel_size", arguments.kernel_size, axes, 1);
  const Sizes stride =
      arguments.stride.empty() ? taps : for_each_axis("stride", arguments.stride, axes, 1);
  const Sizes padding = for_each_axis("padding", arguments.padding, axes, 0);
  const Sizes dilation = for_each_axis("dilation", arguments.dilation, axes, 1);
  check_rank(self, axes);
  check_filled_from(self, self.rank() - axes - 1);

  Windows windows;
  for (int64_t i = 0; i < axes; ++i) {
    require(padding[i] <= taps[i] / 2, "padding is ", padding,
            ", but must be at most half of kernel_size, ", taps);
    WindowAxis axis{.size = self.size(i - axes),
                    .taps = taps[i],
                    .stride = stride[i],
                    .padding = padding[i],
                    .dilation = dilation[i]};
    axis.outputs = count_windows(axis, arguments.ceil_mode);
    windows.axes.push_back(axis);
  }
  return windows;
}

Windows adaptive_windows(const TensorInfo& self, int64_t axes, const Sizes& output_size) {
  require(std::ssize(output_size) == axes, "output_size is ", output_size, ", but must have ", axes,
          " values");
  check_values("output_size", output_size, 0);
  check_rank(self, axes);
  // ATen computes a global 1-D average as a mean, which is NaN for no elements.
  if (output_size != Sizes{1}) {
    check_filled_from(self, axes == 3 ? 1 : self.rank() - axes);
  }

  Windows windows{.axes = {}, .is_adaptive = true};
  for (int64_t i = 0; i < axes; ++i) {
    const int64_t size = self.size(i - axes);
    const int64_t outputs = std::max<int64_t>(output_size[i], 1);
    windows.axes.push_back({.size = size,
                            .outputs = output_size[i],
                            .taps = ceil_div(size, outputs) + (size % outputs != 0 ? 1 : 0),
                            .stride = size / outputs});
  }
  return windows;
}

Windows within_source(Windows windows) {
  for (const WindowAxis& axis : windows.axes) {
    require(axis.taps <= axis.size, "kernel_size has the value ", axis.taps, ", but self has only ",
            axis.size, " elements along that dim");
  }
  return windows;
}

}  // namespace vkops
