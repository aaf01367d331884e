#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "vkops/base/scalar.h"
#include "vkops/base/sizes.h"
#include "vkops/graph/value.h"

namespace vkops {

enum class ArgumentKind : uint8_t { Default, None, Tensor, Tensors, Number, Numbers, Text, Dtype };

/// Any argument of an op. `Tensor` is whatever stands for a tensor where the argument is used.
template <typename Tensor>
struct BasicArgument {
  ArgumentKind kind = ArgumentKind::Default;
  std::vector<std::optional<Tensor>> tensors;
  std::vector<Scalar> numbers;
  std::string text;  ///< a string, or a dtype's name

  /// Stands for the schema's default.
  BasicArgument() = default;
  BasicArgument(std::nullopt_t) : kind(ArgumentKind::None) {}
  BasicArgument(const Tensor& tensor) : kind(ArgumentKind::Tensor), tensors{tensor} {}
  template <std::convertible_to<Scalar> Number>
  BasicArgument(Number number) : kind(ArgumentKind::Number), numbers{Scalar(number)} {}
  BasicArgument(std::string text) : kind(ArgumentKind::Text), text(std::move(text)) {}
  BasicArgument(const char* text) : BasicArgument(std::string(text)) {}
  BasicArgument(Dtype dtype) : kind(ArgumentKind::Dtype), text(to_text(dtype)) {}

  template <std::convertible_to<Scalar> Number>
  BasicArgument(const std::vector<Number>& list)
      : kind(ArgumentKind::Numbers), numbers(list.begin(), list.end()) {}
  template <std::convertible_to<std::optional<Tensor>> Item>
  BasicArgument(const std::vector<Item>& list)
      : kind(ArgumentKind::Tensors), tensors(list.begin(), list.end()) {}
  template <typename Present>
  BasicArgument(const std::optional<Present>& optional)
      : BasicArgument(optional ? BasicArgument(*optional) : BasicArgument(std::nullopt)) {}

  /// The same argument with each tensor converted.
  template <typename Convert>
  auto map(Convert convert) const {
    BasicArgument<std::remove_cvref_t<decltype(convert(*tensors[0]))>> result;
    result.kind = kind;
    result.numbers = numbers;
    result.text = text;
    for (const auto& tensor : tensors) {
      result.tensors.push_back(tensor ? std::optional(convert(*tensor)) : std::nullopt);
    }
    return result;
  }
};

using Argument = BasicArgument<Value>;

}  // namespace vkops
