#include "harness/oracle.h"

#include <cfloat>

#include "harness/quantized.h"
#include "harness/suite.h"
#include "vkops/graph/op.h"

namespace vkops::test {

Ref Oracle::evaluate() const {
  return suite->reference != nullptr ? suite->reference(*this)
                                     : aten(suite->op.substr(suite->op.find('.') + 1), arguments);
}

Ref Oracle::of_abs(size_t position) const {
  const Op& op = find_op(suite->op);
  Oracle positive = *this;
  for (size_t i = 0; i < arguments.size(); ++i) {
    const Ref& argument = arguments[i];
    if (argument.is_tensor()
            ? is_floating(argument.dtype())
            : op.parameters[i].type == ParameterType::Scalar && !argument.is_none()) {
      positive.arguments[i] = abs(argument);
    }
  }
  return positive.evaluate()[position];
}

Ref Oracle::near_tie(const Ref& value, const Ref& scale) {
  const Ref distance = abs(value - aten("floor", {value}) - 0.5);
  const Ref is_near = aten("le.Tensor", {distance, (abs(value) + 256) * (2 * FLT_EPSILON)});
  const Ref exponent = aten("log2", {abs(scale) + 0.0});
  const Ref is_inexact = aten("ne.Tensor", {exponent, aten("round", {exponent})});
  // Past 2^23, one step of float32 is more than one integer.
  const Ref step = aten("clamp_min", {abs(value) * (2 * FLT_EPSILON), 1.0});
  return step * is_near * is_inexact;
}

Ref Oracle::quantizer_tie(const Ref& value, const Ref& scale) {
  constexpr double kInexactScale = 3;
  const Ref half = aten("full", {Sizes{1}, 0.5, Dtype::Float32});
  const Ref tie = plain_values(aten("quantize_per_tensor", {half, 1.0, 1, Dtype::Qint8}));
  return near_tie(value, aten("item", {tie}).integer() == 2 ? scale : kInexactScale);
}

}  // namespace vkops::test
