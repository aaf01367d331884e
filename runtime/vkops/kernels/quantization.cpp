#include "vkops/kernels/quantization.h"

#include <cmath>

#include "vkops/kernels/quantization/affine.h"

namespace vkops {
namespace {

void check_quantized(Dtype dtype) {
  require(is_quantized(dtype), "dtype is ", dtype, ", but must be qint8, quint8 or qint32");
}

}  // namespace

void check_in_range(std::string_view name, int64_t value, Dtype dtype) {
  const auto [lowest, highest] = integer_range(dtype);
  require(value >= lowest && value <= highest, name, " is ", value, ", but ", dtype, " allows ",
          lowest, " to ", highest);
}

void check_int8_parameters(std::string_view prefix, double scale, int64_t zero_point) {
  require(scale > 0 && std::isnormal(static_cast<float>(scale)), prefix, "scale is ", scale,
          ", but must be positive and within float32's normal range");
  check_in_range(concat(prefix, "zero_point"), zero_point, Dtype::Int8);
}

Operand quantize_per_tensor(Call& call, const Operand& self, double scale, int64_t zero_point,
                            Dtype dtype) {
  check_quantized(dtype);
  check_in_range("zero_point", zero_point, dtype);
  Operand result = to_integers(call, self, {1.0F / static_cast<float>(scale), zero_point},
                               Shift::BeforeRounding, integer_range(dtype), dtype);
  result.quantization = {scale, zero_point};
  return result;
}

Operand quantize_per_channel(Call& call, const Operand& self, const Operand& scales,
                             const Operand& zero_points, int64_t axis, Dtype dtype) {
  check_quantized(dtype);
  require(axis >= 0 && axis < self.rank(), "axis is ", axis,
          ", but must be from 0 to below the rank of self, ", self.rank());
  const Sizes channels{self.size(axis)};
  require(scales.sizes == channels && zero_points.sizes == channels, "scales and zero_points have ",
          "the shapes ", scales.sizes, " and ", zero_points.sizes, ", but both must be ", channels);
  require(dtype != Dtype::Qint32 || !is_floating(zero_points.dtype), "zero_points is ",
          zero_points.dtype, ", but must hold integers for qint32");
  const Affine affine = by_channel(call, scales, zero_points, axis, Factor::InverseScale, dtype);
  Operand result =
      to_integers(call, self, affine, Shift::BeforeRounding, integer_range(dtype), dtype);
  result.quantization = {.channels = ChannelQuantization{axis}};
  result.channels = {scales, zero_points};
  return result;
}

Operand dequantize(Call& call, const Operand& self) {
  if (!self.quantization) {
    return call.cast(self, Dtype::Float32);
  }
  const auto& [scale, zero_point, channels] = *self.quantization;
  if (!channels) {
    return to_reals(call, self, {scale, zero_point}, Difference::WrapsInInt32, Dtype::Float32);
  }
  const Operand& scales = self.channels.at(0);
  require(channels->axis < self.rank() && self.size(channels->axis) == scales.numel(),
          "self has the shape ", self.sizes, ", but ", scales.numel(), " scales along dim ",
          channels->axis);
  const Affine affine =
      by_channel(call, scales, self.channels.at(1), channels->axis, Factor::Scale);
  return to_reals(call, self, affine, Difference::Exact, Dtype::Float32);
}

}  // namespace vkops
