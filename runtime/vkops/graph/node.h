// What the caller added to a graph. Planning the nodes in order gives the plan for the current
// input shapes, so a resize needs no code of its own in any kernel family.
#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "vkops/graph/call.h"
#include "vkops/graph/plan.h"
#include "vkops/tensor/staging.h"

namespace vkops {

struct InputNode {
  TensorInfo info;
  Placement placement;
  int64_t capacity;
  StagingBuffer staging;
  std::vector<Value> channels;  ///< constants, for Operand::channels
  bool written = false;
};

struct ConstantNode {
  TensorInfo info;
  Tensor tensor;
  std::vector<Value> channels;
};

struct OpNode {
  const Op* op;
  std::vector<Argument> arguments;
};

struct OutputNode {
  Value value;
  std::optional<StagingBuffer> staging = {};
  std::optional<StagingBuffer> extent = {};  ///< if the data decides a size
  std::optional<StagingBuffer> scales = {};  ///< these two if it is quantized by channel
  std::optional<StagingBuffer> zero_points = {};
  int64_t extent_dim = 0;

  /// Adds what only a run can tell.
  void complete(TensorInfo& info) const;
};

using Node = std::variant<InputNode, ConstantNode, OpNode, OutputNode>;

/// Adds a node's steps to the plan, and returns the tensors that it defines. `values` holds those
/// of the nodes before it.
Operands plan_node(Device& device, Plan& plan, Node& node, const Operands& values);

}  // namespace vkops
