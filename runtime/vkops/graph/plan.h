// What a graph does for one set of input shapes: tensors and steps, with no Vulkan object yet.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "vkops/graph/kernel.h"
#include "vkops/graph/operand.h"
#include "vkops/graph/options.h"

namespace vkops {

class StagingBuffer;
class Tensor;

struct Slot {
  Geometry geometry;
  const Tensor* constant = nullptr;  ///< null if the program finds the memory
};

struct Use {
  uint32_t slot;
  Access access;
};

/// A dispatch, or a copy between a slot and a staging buffer.
struct Step {
  uint32_t node = 0;
  std::vector<Use> uses = {};
  const StagingBuffer* staging = nullptr;

  const Variant* variant = nullptr;
  std::vector<uint32_t> constants = {};
  std::vector<uint32_t> params = {};
  std::array<uint32_t, 3> groups = {};
  std::string fault = {};  ///< what it means if the kernel reports an element
  bool is_random = false;  ///< each run gives it a new nonce
};

struct Plan {
  GraphOptions options;
  Policy policy;
  std::vector<Slot> slots = {};
  std::vector<Step> steps = {};
  uint32_t node = 0;  ///< the node that new steps belong to

  Operand add_tensor(TensorInfo info, Dtype stored, Placement placement);
  Operand add_constant(TensorInfo info, const Tensor& tensor);
  /// Access::Write uploads into the slot, and Access::Read downloads from it.
  void add_copy(uint32_t slot, Access access, const StagingBuffer& staging);
};

}  // namespace vkops
