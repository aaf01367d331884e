#include "vkops/graph/schema.h"

#include <algorithm>

#include "vkops/base/names.h"

namespace vkops {
namespace {

using Kind = ArgumentKind;
using Type = ParameterType;

std::string_view describe(Type type) {
  constexpr std::array<std::string_view, 13> kNames{"a tensor",
                                                    "a list of tensors",
                                                    "a list of tensors or None",
                                                    "a number",
                                                    "an integer",
                                                    "a number",
                                                    "a bool",
                                                    "a list of integers",
                                                    "a list of numbers",
                                                    "a list of bools",
                                                    "a string",
                                                    "a dtype",
                                                    "None"};
  return kNames.at(static_cast<size_t>(type));
}

std::string describe(const CallArgument& argument) {
  switch (argument.kind) {
    case Kind::Tensor:
      return "a tensor";
    case Kind::Tensors:
      return "a list with tensors or None";
    case Kind::Number:
      return to_text(argument.numbers.front());
    case Kind::Numbers:
      return concat("[", join(argument.numbers), "]");
    case Kind::None:
      return "None";
    default:
      return concat("'", argument.text, "'");
  }
}

bool has_type(const CallArgument& argument, const Parameter& parameter) {
  const Kind kind = argument.kind;
  const bool whole = std::ranges::none_of(argument.numbers, &Scalar::is_real);
  const bool empty_list = kind == Kind::Numbers && argument.numbers.empty();
  switch (kind == Kind::None && parameter.optional ? Type::Ignored : parameter.type) {
    case Type::Tensor:
      return kind == Kind::Tensor || (kind == Kind::Number && parameter.promotes);
    case Type::Tensors:
      return empty_list ||
             (kind == Kind::Tensors &&
              std::ranges::all_of(argument.tensors, &std::optional<Operand>::has_value));
    case Type::OptionalTensors:
      return empty_list || kind == Kind::Tensors;
    case Type::Scalar:
    case Type::Float:
      return kind == Kind::Number;
    case Type::Int:
    case Type::Bool:
      return kind == Kind::Number && whole;
    case Type::Ints:
    case Type::Bools:
      return kind == Kind::Numbers && whole;
    case Type::Floats:
      return kind == Kind::Numbers;
    case Type::Text:
      return kind == Kind::Text;
    case Type::Dtype:
      return kind == Kind::Dtype;
    default:
      return true;
  }
}

void check_tensor(const Operand& tensor, const Parameter& parameter) {
  require<OutsideTable>(parameter.dtypes.empty() || parameter.dtypes.contains(tensor.dtype),
                        parameter.name, " is ", tensor.dtype,
                        ", but must be one of: ", join(parameter.dtypes.list()));
  require<Unsupported>(!tensor.extent, "the shape of ", parameter.name,
                       " depends on its data, so it can only be an output");
}

// Tensors with dims outrank tensors without, which outrank numbers. A lower rank counts only if
// it is of a higher category: bool, then integer, then floating.
class Promotion {
 public:
  enum Rank : uint8_t { kDimensioned, kZeroDim, kNumber };

  void add(Rank rank, Dtype dtype) { ranks_[rank] = promote(ranks_[rank].value_or(dtype), dtype); }

  Dtype result() const {
    const auto category = [](Dtype dtype) { return is_floating(dtype) ? 2 : dtype != Dtype::Bool; };
    std::optional<Dtype> common;
    for (const auto& dtype : ranks_) {
      if (dtype && (!common || category(*dtype) > category(*common))) {
        common = dtype;
      }
    }
    return common.value_or(Dtype::Float32);
  }

 private:
  std::array<std::optional<Dtype>, 3> ranks_;
};

}  // namespace

std::vector<CallArgument> match_schema(const Op& op, std::vector<CallArgument> arguments) {
  require(arguments.size() <= op.parameters.size(), "got ", arguments.size(),
          " arguments for the schema ", op.schema);
  arguments.resize(op.parameters.size());
  for (size_t position = 0; position < arguments.size(); ++position) {
    const Parameter& parameter = op.parameters[position];
    CallArgument& argument = arguments[position];
    if (argument.kind == Kind::Default) {
      argument = default_argument<Operand>(parameter);
    }
    if (argument.kind == Kind::Number && parameter.length > 0) {
      argument = std::vector<Scalar>(parameter.length, argument.numbers.front());
    }
    if (!has_type(argument, parameter)) {
      fail(parameter.name, " is ", describe(argument), ", but must be ", describe(parameter.type));
    }
    if (argument.kind == Kind::Text && !parameter.choices.empty()) {
      find_by_name(parameter.choices, parameter.name, argument.text);
    }
    for (const auto& tensor : argument.tensors) {
      if (tensor) {
        check_tensor(*tensor, parameter);
      }
    }
  }
  return arguments;
}

Dtype common_dtype(const Op& op, const std::vector<CallArgument>& arguments) {
  Promotion promotion;
  std::optional<Dtype> first;
  for (size_t position = 0; position < arguments.size(); ++position) {
    const CallArgument& argument = arguments[position];
    if (!op.parameters[position].promotes) {
      continue;
    }
    if (argument.kind == Kind::Dtype) {
      return parse_dtype(argument.text);
    }
    for (const Scalar& number : argument.numbers) {
      promotion.add(Promotion::kNumber, number.is_real() ? Dtype::Float32 : number.dtype());
    }
    for (const auto& tensor : argument.tensors) {
      if (tensor) {
        first = first.value_or(tensor->dtype);
        require(op.mixes_dtypes || tensor->dtype == *first, op.parameters[position].name, " is ",
                tensor->dtype, ", but must be ", *first, " like the tensors before it");
        promotion.add(tensor->rank() > 0 ? Promotion::kDimensioned : Promotion::kZeroDim,
                      tensor->dtype);
      }
    }
  }
  // Where dtypes do not mix, a number decides only if there is no tensor.
  return first && !op.mixes_dtypes ? *first : promotion.result();
}

bool follows_dtype(const Parameter& parameter) {
  return parameter.type == Type::Scalar || parameter.type == Type::Tensor;
}

void check_numbers(const Op& op, const std::vector<CallArgument>& arguments, Dtype dtype,
                   Dtype kernel_dtype) {
  for (size_t position = 0; position < arguments.size(); ++position) {
    const Parameter& parameter = op.parameters[position];
    if (arguments[position].kind != Kind::Number || !follows_dtype(parameter)) {
      continue;
    }
    const Scalar& number = arguments[position].numbers.front();
    const auto require_fit = [&](Dtype target, std::string_view hint) {
      const bool computes_wider =
          is_floating(target) && element_size(target) == 2 && !parameter.rounded;
      const Dtype held = computes_wider || is_quantized(target) ? Dtype::Float32 : target;
      require(number.fits(held), parameter.name, " is ", number, ", which does not fit ", held,
              hint);
    };
    // As in ATen, a number that promotes is an operand, and wraps or overflows like one.
    if (!parameter.promotes) {
      require_fit(dtype, "");
    }
    if (kernel_dtype != dtype && number.fits(dtype)) {
      require_fit(kernel_dtype, ", the dtype that the graph's options narrow to");
    }
  }
}

}  // namespace vkops
