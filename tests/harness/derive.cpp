#include "harness/derive.h"

#include <algorithm>
#include <cmath>

#include "harness/draw_state.h"

namespace vkops::test {
namespace {

std::optional<Sizes> shape_for(std::optional<Pattern> pattern, const Op& op, Dtype dtype) {
  if (pattern == Pattern::Sweep) {
    return Sizes{element_size(dtype) == 1 ? 1 : kSweepValues / 256, 256};
  }
  if (pattern == Pattern::Grid) {
    const auto operands =
        std::ranges::count(op.parameters, ParameterType::Tensor, &Parameter::type);
    return Sizes(std::min<int64_t>(operands, 3), kGridValues);
  }
  return std::nullopt;
}

// torch.export writes `x + 2` as add.Tensor with a number for `other`.
void replace_other_by_number(DrawState& state) {
  constexpr std::array<std::string_view, 6> kTakeNumbers{
      "aten.add.Tensor", "aten.sub.Tensor",      "aten.mul.Tensor",
      "aten.div.Tensor", "aten.div.Tensor_mode", "aten.floor_divide.default"};
  const Draw draw(state);
  if (std::ranges::contains(kTakeNumbers, state.op.name) && draw.one_in(4)) {
    state.arguments[state.op.position("other")] = draw.any_scalar();
  }
}

void repeat_first_slice(HostTensor& tensor) {
  const size_t slice = tensor.bytes.size() / std::max<int64_t>(tensor.size(0), 1);
  for (size_t i = slice; i < tensor.bytes.size(); ++i) {
    tensor.bytes[i] = tensor.bytes[i - slice];
  }
}

class Filler {
 public:
  Filler(DrawState& state, const Scenario& scenario)
      : draw_(state),
        scenario_(scenario),
        filling_{scenario.pattern.value_or(
            static_cast<Pattern>(draw_.between(0, kGeneralPatterns - 1)))},
        random_(draw_.between(0, 1 << 20)) {
    for (size_t position = 0; position < state.arguments.size(); ++position) {
      const DrawArgument& argument = state.arguments[position];
      const ParameterType type = state.op.parameters[position].type;
      if (argument.kind == ArgumentKind::Dtype) {
        named_dtype_ = parse_dtype(argument.text);
        casts_all_ = state.op.parameters[position].promotes;
      } else if (type == ParameterType::Scalar || type == ParameterType::Float) {
        filling_.scalars.insert(filling_.scalars.end(), argument.numbers.begin(),
                                argument.numbers.end());
      }
    }
  }

  // The data is made in the stored dtype, so that a narrowing graph can hold it.
  HostTensor operator()(const TensorDraw& wanted) {
    TensorDraw stored = wanted.as(scenario_.options.stored(wanted.dtype));
    const bool casts_to_named = named_dtype_ && (casts_all_ || wanted.cast_target);
    if (const auto target = casts_to_named ? named_dtype_ : wanted.cast_target) {
      stored = stored.castable_to(scenario_.options.stored(*target));
    }
    HostTensor tensor = fill(stored, filling_, random_).cast(wanted.dtype);
    ++filling_.operand;
    using enum HostForm;
    tensor.form = draw_.one_of({Dense, Dense, Dense, Dense, Dense, Permuted, Sliced, Expanded});
    if (tensor.form == Expanded &&
        (scenario_.pattern || wanted.is_distinct || !wanted.values.empty())) {
      tensor.form = Dense;
    } else if (tensor.form == Expanded) {
      repeat_first_slice(tensor);
    }
    tensor.is_constant = draw_.one_in(5);
    if (scenario_.is_mixed && draw_.one_in(3)) {
      tensor.placement = {kStorages.at(draw_.between(0, 2)), kLayouts.at(draw_.between(0, 2))};
    }
    return tensor;
  }

 private:
  Draw draw_;
  const Scenario& scenario_;
  Filling filling_;
  Random random_;
  std::optional<Dtype> named_dtype_;
  bool casts_all_ = false;
};

}  // namespace

Case derive(const Suite& suite, const Scenario& scenario, Choices& choices) {
  const Op& op = find_op(suite.op);
  DrawState state{.op = op,
                  .choices = choices,
                  .dtype = scenario.dtype,
                  .mixes_dtypes = scenario.is_mixed,
                  .avoids_extreme_scalars =
                      scenario.pattern || scenario.options.stored(scenario.dtype) != scenario.dtype,
                  .fixed_shape = shape_for(scenario.pattern, op, scenario.dtype)};
  const Draw draw(state);
  Case call;
  call.op = &op;
  call.options = scenario.options;
  call.options.poison = kPoisons.at(draw.between(0, 1));
  call.handicap =
      draw.one_of({Handicap::None, Handicap::None, Handicap::NoSubgroups, Handicap::TinyLimits});
  call.readback = draw.one_of(
      {HostForm::Dense, HostForm::Dense, HostForm::Dense, HostForm::Permuted, HostForm::Sliced});

  choices.next_group();
  suite.draw(draw);
  if (scenario.is_mixed) {
    replace_other_by_number(state);
  }
  if (scenario.is_spoiled) {
    spoil(state, suite.unchecked);
  }
  choices.next_group();
  Filler filler(state, scenario);
  for (const DrawArgument& argument : state.arguments) {
    call.arguments.push_back(
        argument.map([&](const TensorDraw& tensor) { return filler(tensor); }));
  }
  return call;
}

GraphOptions narrowing(Dtype dtype, Placement placement) {
  const bool is_wide = element_size(dtype) == 8;
  return {.placement = placement, .narrow_64bit = is_wide, .force_fp16 = !is_wide};
}

}  // namespace vkops::test
