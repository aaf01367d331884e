// The convolution family: 1-, 2- and 3-D, grouped, dilated and transposed.
#pragma once

#include <optional>

#include "vkops/graph/call.h"
#include "vkops/kernels/convolution/shape.h"

namespace vkops {

Operand convolve(Call& call, const Operand& input, const Operand& weight,
                 const std::optional<Operand>& bias, const ConvolutionOptions& options);

}  // namespace vkops
