#include "vkops/graph/node.h"

#include <algorithm>

#include "vkops/graph/transfer.h"

namespace vkops {
namespace {

struct Planner {
  Device& device;
  Plan& plan;
  const Operands& values;

  Operands operator()(const InputNode& input) const {
    return {with_channels(plan_upload(plan, input.info, input.placement, input.staging),
                          input.channels)};
  }

  Operands operator()(const ConstantNode& constant) const {
    return {with_channels(plan.add_constant(constant.info, constant.tensor), constant.channels)};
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
    if (const auto& extent = tensor.extent) {
      plan.add_copy(extent->slot, Access::Read, make_room(output.extent, Dtype::Int32, 1));
      output.extent_dim = extent->dim;
    } else {
      output.extent.reset();
    }
    if (!tensor.channels.empty()) {
      const int64_t count = tensor.channels[0].numel();
      const Dtype zero_point =
          is_floating(tensor.channels[1].dtype) ? Dtype::Float32 : Dtype::Int64;
      plan_download(plan, tensor.channels[0], make_room(output.scales, Dtype::Float64, count));
      plan_download(plan, tensor.channels[1], make_room(output.zero_points, zero_point, count));
    }
    return {};
  }

  Operand with_channels(Operand tensor, const std::vector<Value>& channels) const {
    for (const Value value : channels) {
      tensor.channels.push_back(values[value.index]);
    }
    return tensor;
  }

  StagingBuffer& make_room(std::optional<StagingBuffer>& staging, Dtype dtype,
                           int64_t count) const {
    const bool fits = staging && staging->dtype() == dtype &&
                      staging->allocated_bytes() >= count * element_size(dtype);
    return fits ? *staging : staging.emplace(device, dtype, count);
  }
};

}  // namespace

void OutputNode::complete(TensorInfo& info) const {
  if (extent) {
    info.sizes.at(extent_dim) = load_element(Dtype::Int32, extent->data()).integer();
  }
  if (info.quantization && info.quantization->channels &&
      info.quantization->channels->scales.empty()) {
    ChannelQuantization& channels = *info.quantization->channels;
    const int64_t count = info.size(channels.axis);
    channels.scales.resize(count);
    scatter(scales.value().data(), {channels.scales.data(), Dtype::Float64, {count}});
    const StagingBuffer& staged = zero_points.value();
    if (is_floating(staged.dtype())) {
      scatter(staged.data(),
              {channels.real_zero_points.emplace(count).data(), staged.dtype(), {count}});
      // ATen keeps these scales in float32 too.
      std::ranges::transform(channels.scales, channels.scales.begin(), [](double scale) {
        return Scalar(scale).cast(Dtype::Float32).real();
      });
    } else {
      channels.zero_points.resize(count);
      scatter(staged.data(), {channels.zero_points.data(), staged.dtype(), {count}});
    }
  }
}

Operands plan_node(Device& device, Plan& plan, Node& node, const Operands& values) {
  return std::visit(Planner{device, plan, values}, node);
}

}  // namespace vkops
