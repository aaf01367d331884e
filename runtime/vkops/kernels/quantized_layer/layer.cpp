#include "vkops/kernels/quantized_layer/layer.h"

#include "vkops/kernels/quantization.h"
#include "vkops/kernels/shape_rules.h"

namespace vkops {
namespace {

Operand with_shape(const Operand& tensor, std::string_view name, const Sizes& shape) {
  check_shape(name, tensor, shape);
  return tensor;
}

Operand or_empty(const Call& call, const std::optional<Operand>& tensor, std::string_view name,
                 const Sizes& shape, Dtype dtype) {
  return tensor ? with_shape(*tensor, name, shape) : call.scratch({0}, dtype);
}

}  // namespace

Layer::Layer(const Call& call, const Int4Weights& weights, const std::optional<Operand>& bias)
    : weight(weights.weight),
      channels(weight.size(0)),
      terms(2 * weight.size(-1)),
      group_size(weights.group_size) {
  require(weight.rank() == 2 && terms > 0, "weight has the shape ", weight.sizes,
          ", but must be a matrix with at least one column");
  require(group_size > 0 && group_size % 2 == 0 && terms % group_size == 0, "group_size is ",
          group_size, ", but must be even and divide the ", terms, " weights of a row");
  const Sizes groups{channels, terms / group_size};
  scales = with_shape(weights.scales, "scales", groups);
  zero_points = or_empty(call, weights.zero_points, "zero_points", groups, Dtype::Uint8);
  this->bias = or_empty(call, bias, "bias", {channels}, scales.geometry.dtype);
}

Layer::Layer(const Call& call, const Int8Weights& weights, const std::optional<Operand>& bias,
             const Int8Activations& activations)
    : weight(weights.weight),
      zero_points(call.scratch({0}, Dtype::Uint8)),
      channels(weight.size(0)),
      terms(weight.size(-1)),
      activations(activations) {
  check_int8_parameters("input_", activations.input_scale, activations.input_zero_point);
  check_int8_parameters("", activations.scale, activations.zero_point);
  weight.geometry.dtype = Dtype::Uint8;
  scales = with_shape(weights.scales, "the tensor of the weights' scales", {channels});
  this->bias = or_empty(call, bias, "bias", {channels}, scales.geometry.dtype);
}

}  // namespace vkops
