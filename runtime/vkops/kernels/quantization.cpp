#include "vkops/kernels/quantization.h"

#include "vkops/families/quantization.h"

namespace vkops {

using families::quantization::Dequantize;
using families::quantization::Quantize;

Operand quantize(Call& call, const Operand& source, const Quantization& quantization, Dtype dtype) {
  require(is_quantized(dtype), "dtype is ", dtype, ", but must be qint8, quint8 or qint32");
  const auto [lowest, highest] = integer_range(dtype);
  const auto& [scale, zero_point, channels] = quantization;
  require(zero_point >= lowest && zero_point <= highest, "zero_point is ", zero_point, ", but ",
          dtype, " allows ", lowest, " to ", highest);
  Operand result = call.like(source, dtype);
  result.quantization = quantization;
  call.dispatch(
      Quantize{.inverse_scale = 1.0F / static_cast<float>(scale), .zero_point = zero_point},
      {source, result}, ceil_div(result.geometry.quads(), Quantize::kWorkgroup));
  return result;
}

Operand dequantize(Call& call, const Operand& source) {
  if (!source.quantization) {
    return call.cast(source, Dtype::Float32);
  }
  const auto& [scale, zero_point, channels] = *source.quantization;
  Operand result = call.like(source, Dtype::Float32);
  call.dispatch(Dequantize{.scale = scale, .zero_point = zero_point}, {source, result},
                ceil_div(result.geometry.quads(), Dequantize::kWorkgroup));
  return result;
}

}  // namespace vkops
