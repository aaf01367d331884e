#include "vkops/kernels/elementwise.h"

#include "vkops/families/elementwise.h"
#include "vkops/kernels/tuning.h"

namespace vkops {
namespace {

using families::elementwise::Map;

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
  Map params;
  Operands tensors;
  bool gathers = false;
  for (const CallArgument* argument : operand_arguments(call)) {
    const size_t index = tensors.size();
    require<Unsupported>(index < params.modes.size(), "an elementwise op has at most ",
                         params.modes.size(), " tensors");
    if (argument->kind != ArgumentKind::Tensor) {
      params.modes[index] = kNumber;
      tensors.push_back(call.unused());
      continue;
    }
    const Operand& operand = tensors.emplace_back(call.local(argument->tensors.front().value()));
    params.sources[index] = Strided(operand.sizes).broadcast_to(result.sizes).collapsed();
    params.modes[index] = choose_mode(operand, params.sources[index], result);
    gathers = gathers || params.modes[index] == kGathered;
  }
  tensors.push_back(result);
  params.quads = gathers ? 1 : quads_per_invocation(call, result);
  call.dispatch(params, tensors, ceil_div(result.geometry.quads(), Map::kWorkgroup * params.quads));
  return result;
}

void check_alpha(const Call& call, const Scalar& alpha) {
  require(alpha.dtype() != Dtype::Bool || call.dtype() == Dtype::Bool,
          "alpha is a bool, but the result is ", call.dtype());
  require(!alpha.is_real() || is_floating(call.dtype()), "alpha is the real number ", alpha,
          ", but the result is ", call.dtype());
  require(alpha.fits(call.dtype()), "alpha is ", alpha, ", which does not fit ", call.dtype());
}

}  // namespace vkops
