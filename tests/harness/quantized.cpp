#include "harness/quantized.h"

namespace vkops::test {

Quantization quantization_of(const Ref& tensor) {
  return {aten("q_scale", {tensor}).real(), aten("q_zero_point", {tensor}).integer()};
}

Ref make_quantized(const Ref& integers, const Quantization& quantization) {
  return aten("_make_per_tensor_quantized_tensor",
              {integers, quantization.scale, quantization.zero_point});
}

Ref plain_values(const Ref& tensor) {
  return is_quantized(tensor.memory().dtype) ? aten("int_repr", {tensor}) : tensor;
}

}  // namespace vkops::test
