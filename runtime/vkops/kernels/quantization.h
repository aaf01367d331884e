// The quantization family: between real numbers and integers with a scale and a zero point.
#pragma once

#include <optional>

#include "vkops/graph/call.h"

namespace vkops {

/// ATen's quantized tensors, which carry their parameters.
Operand quantize_per_tensor(Call& call, const Operand& self, double scale, int64_t zero_point,
                            Dtype dtype);
Operand quantize_per_channel(Call& call, const Operand& self, const Operand& scales,
                             const Operand& zero_points, int64_t axis, Dtype dtype);
Operand dequantize(Call& call, const Operand& self);

/// Throws unless the argument `name` is a value of `dtype`.
void check_in_range(std::string_view name, int64_t value, Dtype dtype);

/// Checks the arguments `<prefix>scale` and `<prefix>zero_point` of one of our int8 ops.
void check_int8_parameters(std::string_view prefix, double scale, int64_t zero_point);

/// The quantized_decomposed ops, which work on plain integer tensors.
namespace decomposed {

/// The integers that values are quantized to.
struct Levels {
  int64_t quant_min;
  int64_t quant_max;
  Dtype dtype;
};

Operand quantize_per_tensor(Call& call, const Operand& input, double scale, int64_t zero_point,
                            const Levels& levels);
Operand quantize_per_channel(Call& call, const Operand& input, const Operand& scales,
                             const Operand& zero_points, int64_t axis, const Levels& levels);
Operand dequantize_per_tensor(Call& call, const Operand& input, double scale, int64_t zero_point,
                              Dtype dtype, std::optional<Dtype> out_dtype);
Operand dequantize_per_channel(Call& call, const Operand& input, const Operand& scales,
                               const std::optional<Operand>& zero_points, int64_t axis,
                               const Levels& levels, std::optional<Dtype> out_dtype);
/// The scale and the zero point that cover the input's values.
Operands choose_qparams(Call& call, const Operand& input, const Levels& levels, double eps);

}  // namespace decomposed
}  // namespace vkops
