// The quantization family: between real numbers and integers with a scale and a zero point.
#pragma once

#include "vkops/graph/call.h"

namespace vkops {

Operand quantize(Call& call, const Operand& source, const Quantization& quantization, Dtype dtype);
Operand dequantize(Call& call, const Operand& source);

}  // namespace vkops
