// All use of ATen's quantized tensors, which PyTorch has deprecated.
#pragma once

#include "harness/ref.h"

namespace vkops::test {

Quantization quantization_of(const Ref& tensor);

/// The quantized tensor with these integers.
Ref make_quantized(const Ref& integers, const Quantization& quantization);

/// A quantized tensor's integers. Any other tensor is returned as it is.
Ref plain_values(const Ref& tensor);

}  // namespace vkops::test
