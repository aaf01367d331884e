// Turns a valid call into one that is probably invalid. ATen then says whether it is.
#include <algorithm>

#include "harness/draw_state.h"

namespace vkops::test {
namespace {

int64_t spoil_integer(const Draw& draw, int64_t value) {
  return draw.one_of<int64_t>(
      {value + 1, value - 1, 0, -1, -value - 1, value + 9, value - 9, 1000});
}

void spoil_tensor(const Draw& draw, TensorDraw& tensor) {
  Sizes& sizes = tensor.sizes;
  const int64_t dim = draw.between(0, tensor.rank() - 1);
  switch (draw.between(sizes.empty() ? 3 : 0, 5)) {
    case 0:
      sizes[dim] += 1;
      break;
    case 1:
      sizes[dim] = 0;
      break;
    case 2:
      sizes.erase(sizes.begin() + dim);
      break;
    case 3:
      sizes.insert(sizes.begin(), 2);
      break;
    case 4:
      tensor.dtype =
          draw.one_of({Dtype::Float32, Dtype::Int32, Dtype::Bool, Dtype::Float16, Dtype::Int64});
      tensor.quantization.reset();
      break;
    default:  // Indices out of range, and zero divisors.
      if (is_integral(tensor.dtype)) {
        const auto last = static_cast<int64_t>(std::min(tensor.high, 100.0));
        const int64_t bad =
            draw.one_of<int64_t>({0, -1, last + 1, -last - 2, (int64_t{1} << 32) + 1});
        tensor.values = {std::clamp(1.0, tensor.low, tensor.high), bad};
        std::swap(tensor.values.front(), tensor.values[tensor.numel() == 1 ? 1 : 0]);
      }
  }
}

void spoil_list(const Draw& draw, std::vector<Scalar>& list) {
  const int64_t index = draw.between(0, std::ssize(list) - 1);
  switch (list.empty() ? 0 : draw.between(0, 4)) {
    case 0:
      list.emplace_back(1);
      break;
    case 1:
      list.erase(list.begin() + index);
      break;
    case 2:
      list[index] = list.front();
      break;
    default:
      list[index] = spoil_integer(draw, list[index].integer());
  }
}

void spoil_argument(const Draw& draw, const Parameter& parameter, DrawArgument& argument) {
  if (!argument.tensors.empty()) {
    auto& tensor = argument.tensors[draw.between(0, std::ssize(argument.tensors) - 1)];
    if (argument.kind == ArgumentKind::Tensors && draw.one_in(6)) {
      argument.tensors.clear();
    } else if (tensor) {
      spoil_tensor(draw, *tensor);
    }
  } else if (argument.kind == ArgumentKind::Numbers && parameter.type != ParameterType::Bools) {
    spoil_list(draw, argument.numbers);
  } else if (parameter.type == ParameterType::Int) {
    argument =
        spoil_integer(draw, argument.numbers.empty() ? 0 : argument.numbers.front().integer());
  } else if (parameter.type == ParameterType::Scalar) {
    argument = draw.one_of<Scalar>({0, 0.5, -1, true, 1e300, int64_t{1} << 62});
  } else if (parameter.type == ParameterType::Float) {
    argument = draw.one_of({0.0, -1.0});
  } else if (parameter.type == ParameterType::Text) {
    argument = "unheard of";
  } else if (parameter.type == ParameterType::Dtype) {
    argument = draw.one_of({Dtype::Float32, Dtype::Int32, Dtype::Bool});
  }
}

}  // namespace

void spoil(DrawState& state, std::span<const std::string_view> spared) {
  std::vector<size_t> positions;
  for (size_t position = 0; position < state.arguments.size(); ++position) {
    const Parameter& parameter = state.op.parameters[position];
    const bool has_bad_values =
        parameter.type != ParameterType::Bool && parameter.type != ParameterType::Ignored;
    if (has_bad_values && !std::ranges::contains(spared, parameter.name)) {
      positions.push_back(position);
    }
  }
  if (!positions.empty()) {
    const Draw draw(state);
    const size_t position = draw.any_of(positions);
    spoil_argument(draw, state.op.parameters[position], state.arguments[position]);
  }
}

}  // namespace vkops::test
