#include "vkops/kernels/elementwise.h"

#include <algorithm>

#include "vkops/families/elementwise.h"
#include "vkops/kernels/tuning.h"

namespace vkops {
namespace {

using families::elementwise::Map;
using families::elementwise::Unrounded;

// How the kernel reads an operand.
enum Mode : uint8_t { kSameQuad, kNumber, kOtherQuad, kOneElement, kGathered };

std::vector<const CallArgument*> operand_arguments(const Call& call) {
  std::vector<const CallArgument*> arguments;
  for (size_t position = 0; position < call.op().parameters.size(); ++position) {
    if (call.op().parameters[position].type == ParameterType::Tensor) {
      arguments.push_back(&call.argument(position));
    }
  }
  return arguments;
}

Mode choose_mode(const Operand& operand, const Strided& source, const Operand& result) {
  const Geometry& geometry = operand.geometry;
  if (geometry.matches(result.geometry)) {
    return kSameQuad;
  }
  if (!result.geometry.is_linear()) {
    return operand.numel() == 1 ? kOneElement : kGathered;
  }
  if (source.strides.back() == 0 && (source.rank() == 1 || source.sizes.back() % 4 == 0)) {
    return kOneElement;
  }
  return geometry.is_linear() && source.keeps_quads() ? kOtherQuad : kGathered;
}

// The op's `other`, if it has the unrounded path and the call needs it.
const CallArgument* unrounded_other(const Call& call) {
  const bool has_path =
      std::ranges::contains(call.op().kernels, &Unrounded::kernel, &OpKernel::kernel);
  if (!has_path || element_size(call.dtype()) != 2 || !is_floating(call.dtype())) {
    return nullptr;
  }
  const CallArgument& other = call.argument(call.op().position("other"));
  const bool is_needed = other.kind == ArgumentKind::Tensor &&
                         other.tensors.front().value().numel() == 1 &&
                         other.tensors.front().value().dtype != call.dtype();
  return is_needed ? &other : nullptr;
}

template <typename Params>
void map(const Call& call, const Operand& result, const CallArgument* unrounded) {
  Params params;
  Operands tensors;
  bool gathers = false;
  for (const CallArgument* argument : operand_arguments(call)) {
    const size_t index = tensors.size();
    require<Unsupported>(index < params.modes.size(), "an elementwise op has at most ",
                         params.modes.size(), " tensors");
    if (argument->kind != ArgumentKind::Tensor || argument == unrounded) {
      params.modes[index] = kNumber;
      tensors.push_back(call.unused());
      continue;
    }
    const Operand& operand = tensors.emplace_back(call.local(argument->tensors.front().value()));
    params.sources[index] = Strided(operand.sizes).broadcast_to(result.sizes).collapsed();
    params.modes[index] = choose_mode(operand, params.sources[index], result);
    gathers = gathers || params.modes[index] == kGathered;
  }
  if (unrounded != nullptr) {
    tensors.push_back(unrounded->tensors.front().value());
  }
  tensors.push_back(result);
  // A software driver gains nothing from a pipeline for each size, so one takes every call.
  params.quads = call.policy().short_code ? call.policy().loads_in_flight
                 : gathers                ? 1
                                          : quads_per_invocation(call, result);
  call.dispatch(params, tensors,
                ceil_div(result.geometry.quads(), Params::kWorkgroup * params.quads));
}

}  // namespace

Operand elementwise(Call& call) {
  Sizes shape;
  for (const CallArgument* argument : operand_arguments(call)) {
    if (argument->kind == ArgumentKind::Tensor) {
      shape = broadcast(shape, argument->tensors.front().value().sizes);
    }
  }
  return elementwise(call, call.result(shape));
}

Operand elementwise(Call& call, const Operand& result) {
  if (const CallArgument* other = unrounded_other(call)) {
    map<Unrounded>(call, result, other);
  } else {
    map<Map>(call, result, nullptr);
  }
  return result;
}

}  // namespace vkops
