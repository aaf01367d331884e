#include <algorithm>
#include <cmath>

#include "vkops/kernels/remap.h"
#include "vkops/kernels/remap/shift.h"

namespace vkops {
namespace {

// Keeps the kernel's signed indices, and the sums below, from overflowing.
constexpr int64_t kMostPadding = 1 << 30;

ShiftedAxes padded_axes(const Sizes& sizes, const Sizes& padding) {
  ShiftedAxes axes = unshifted_axes(sizes);
  for (size_t side = 0; side < padding.size(); ++side) {
    const int64_t amount = padding[side];
    require<BeyondDevice>(amount >= -kMostPadding && amount <= kMostPadding, "the padding is ",
                          padding, ", but the limit is ", kMostPadding);
    ShiftedAxis& axis = axes[axes.size() - 1 - side / 2];
    axis.result_size += amount;
    axis.shift += side % 2 == 0 ? amount : 0;
  }
  return axes;
}

Sizes result_shape(const ShiftedAxes& axes) {
  Sizes shape(axes.size());
  std::ranges::transform(axes, shape.begin(), &ShiftedAxis::result_size);
  return shape;
}

// The element of `tensor` that stands for `value`.
Scalar as_element_of(const Operand& tensor, const Scalar& value) {
  if (!tensor.quantization) {
    return value;
  }
  const auto [lowest, highest] = integer_range(tensor.dtype);
  const float level =
      std::fma(static_cast<float>(value.real()), 1 / static_cast<float>(tensor.quantization->scale),
               static_cast<float>(tensor.quantization->zero_point));
  return std::clamp(Scalar(std::nearbyint(double{level})).integer(), lowest, highest);
}

Operand pad_image(Call& call, const Operand& self, const Sizes& padding, int64_t spatial,
                  ShiftEdge edge) {
  require(std::ssize(padding) == 2 * spatial, "padding is ", padding, ", but must have ",
          2 * spatial, " entries");
  const int64_t batch_dims = self.rank() - spatial - 1;
  require(
      (batch_dims == 0 || batch_dims == 1) && numel(std::span(self.sizes).subspan(batch_dims)) > 0,
      "self has the shape ", self.sizes, ", but must have ", spatial + 1,
      " dims that are not empty, after an optional batch dim");
  for (int64_t side = 0; edge == ShiftEdge::Reflect && side < 2 * spatial; ++side) {
    require(padding[side] < self.size(-1 - side / 2), "padding is ", padding,
            ", but each entry must be less than the size of its dim in ", self.sizes);
  }
  const ShiftedAxes axes = padded_axes(self.sizes, padding);
  const Sizes shape = result_shape(axes);
  require(std::any_of(shape.end() - spatial, shape.end(), [](int64_t size) { return size > 0; }),
          "padding is ", padding, ", which crops all of ", self.sizes, " away");
  return shifted(call, self, axes, shape, edge);
}

}  // namespace

Operand constant_pad(Call& call, const Operand& self, const Sizes& pad, const Scalar& value) {
  require(pad.size() % 2 == 0 && std::ssize(pad) <= 2 * self.rank(), "pad is ", pad,
          ", but must have two entries for each of the last dims of ", self.sizes);
  const ShiftedAxes axes = padded_axes(self.sizes, pad);
  for (const ShiftedAxis& axis : axes) {
    const int64_t after = axis.result_size - axis.source_size - axis.shift;
    const int64_t cropped = -std::min<int64_t>(axis.shift, 0) - std::min<int64_t>(after, 0);
    require(cropped <= axis.source_size, "pad is ", pad, ", which crops more than ", self.sizes,
            " has");
  }
  return shifted(call, self, axes, result_shape(axes), ShiftEdge::Fill, as_element_of(self, value));
}

Operand reflection_pad(Call& call, const Operand& self, const Sizes& padding, int64_t spatial) {
  return pad_image(call, self, padding, spatial, ShiftEdge::Reflect);
}

Operand replication_pad(Call& call, const Operand& self, const Sizes& padding, int64_t spatial) {
  return pad_image(call, self, padding, spatial, ShiftEdge::Replicate);
}

}  // namespace vkops
