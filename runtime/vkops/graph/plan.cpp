#include "vkops/graph/plan.h"

#include <utility>

#include "vkops/tensor/tensor.h"

namespace vkops {

Operand Plan::add_tensor(TensorInfo info, Dtype stored, Placement placement) {
  const Geometry geometry(info.sizes, stored, placement, policy.limits);
  slots.push_back({geometry});
  return {std::move(info), static_cast<uint32_t>(slots.size() - 1), geometry};
}

Operand Plan::add_constant(TensorInfo info, const Tensor& tensor) {
  slots.push_back({tensor.geometry(), &tensor});
  return {std::move(info), static_cast<uint32_t>(slots.size() - 1), tensor.geometry()};
}

void Plan::add_copy(uint32_t slot, Access access, const StagingBuffer& staging) {
  if (slots[slot].geometry.count() > 0) {
    steps.push_back({.node = node, .uses = {{slot, access}}, .staging = &staging});
  }
}

}  // namespace vkops
