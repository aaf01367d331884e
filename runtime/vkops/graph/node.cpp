#include "vkops/graph/node.h"

#include "vkops/graph/transfer.h"

namespace vkops {
namespace {

struct Planner {
  Device& device;
  Plan& plan;
  const Operands& values;

  Operands operator()(const InputNode& input) const {
    return {plan_upload(plan, input.info, input.placement, input.staging)};
  }

  Operands operator()(const ConstantNode& constant) const {
    return {plan.add_constant(constant.info, constant.tensor)};
  }

  Operands operator()(const OpNode& node) const {
    std::vector<CallArgument> arguments;
    arguments.reserve(node.arguments.size());
    for (const Argument& argument : node.arguments) {
      arguments.push_back(argument.map([&](Value value) { return values[value.index]; }));
    }
    return plan_op(plan, *node.op, std::move(arguments));
  }

  Operands operator()(OutputNode& output) const {
    const Operand& tensor = values[output.value.index];
    plan_download(plan, tensor, make_room(output.staging, tensor.dtype, tensor.numel()));
    if (tensor.rows) {
      plan.add_copy(*tensor.rows, Access::Read, make_room(output.rows, Dtype::Int32, 1));
    }
    return {};
  }

  StagingBuffer& make_room(std::optional<StagingBuffer>& staging, Dtype dtype,
                           int64_t count) const {
    const bool fits = staging && staging->dtype() == dtype &&
                      staging->allocated_bytes() >= count * element_size(dtype);
    return fits ? *staging : staging.emplace(device, dtype, count);
  }
};

}  // namespace

Operands plan_node(Device& device, Plan& plan, Node& node, const Operands& values) {
  return std::visit(Planner{device, plan, values}, node);
}

}  // namespace vkops
