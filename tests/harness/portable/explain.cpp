#include "harness/portable/explain.h"

#include <charconv>

#include "vkops/base/error.h"

namespace vkops::test {
namespace {

std::string inputs_at(const Case& call, const Sizes& shape, int64_t element) {
  std::vector<std::string> inputs;
  for (size_t position = 0; position < call.arguments.size(); ++position) {
    const CaseArgument& argument = call.arguments[position];
    std::string value =
        argument.kind == ArgumentKind::Number ? to_text(argument.numbers.front()) : argument.text;
    if (argument.kind == ArgumentKind::Tensor) {
      const HostTensor& tensor = argument.tensors.front().value();
      value = to_text(tensor.get(Strided(tensor.sizes).broadcast_to(shape).locate(element)));
    }
    if (!value.empty()) {
      inputs.push_back(concat(call.op->parameters[position].name, " = ", value));
    }
  }
  return join(inputs);
}

std::string three_digits(double value) {
  std::array<char, 32> digits{};
  return {digits.data(),
          std::to_chars(digits.begin(), digits.end(), value, std::chars_format::general, 3).ptr};
}

}  // namespace

std::string describe(const TensorInfo& info) {
  std::string text = concat(info.dtype, " ", info.sizes);
  const auto& quantization = info.quantization;
  if (quantization && quantization->channels) {
    const auto& [axis, scales, whole, real] = *quantization->channels;
    text += concat(" with scales [", join(scales), "] and zero points [",
                   real ? join(*real) : join(whole), "] along dim ", axis);
  } else if (quantization) {
    text +=
        concat(" with scale ", quantization->scale, " and zero point ", quantization->zero_point);
  }
  return text;
}

std::string explain(const Case& call, bool is_pointwise, const HostTensor& actual,
                    const Expected& expected, const std::vector<Deviation>& mismatches) {
  const Deviation& worst = worst_of(mismatches);
  std::string text =
      concat(mismatches.size(), " of ", actual.numel(), " elements differ in ", describe(actual),
             "; the worst is at ", unravel(worst.element, actual.sizes));
  if (is_pointwise) {
    text += concat("\n  inputs:   ", inputs_at(call, actual.sizes, worst.element));
  }
  text += concat("\n  expected: ", expected.own.get(worst.element));
  if (expected.exact) {
    text += concat(" (in float64: ", expected.exact->get(worst.element), ")");
  }
  text += concat("\n  actual:   ", actual.get(worst.element));
  const auto [error, allowed, in_ulps] = measure(worst, expected);
  return concat(text, "\n  error:    ", three_digits(error), in_ulps ? " ULP" : "", ", but ",
                three_digits(allowed), " is allowed");
}

}  // namespace vkops::test
