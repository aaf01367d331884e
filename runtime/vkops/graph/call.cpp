#include "vkops/graph/call.h"

#include <algorithm>
#include <utility>

#include "vkops/graph/convert.h"
#include "vkops/graph/plan.h"
#include "vkops/graph/schema.h"

namespace vkops {
namespace {

const Signature& find_signature(const Op& op, Dtype input, const GraphOptions& options) {
  const Signature* signature = op.signature(input);
  if (signature == nullptr && input == Dtype::Float64 && op.narrows_float64) {
    require<OutsideTable>(options.narrow_64bit,
                          "float64 runs only at float32 precision; set narrow_64bit to allow that");
    signature = op.signature(Dtype::Float32);
  }
  if (signature == nullptr) {
    std::vector<Dtype> supported(op.signatures.size());
    std::ranges::transform(op.signatures, supported.begin(), &Signature::input);
    fail<OutsideTable>(input, " is not supported. The dtypes are: ", join(supported));
  }
  return *signature;
}

Placement first_placement(const std::vector<CallArgument>& arguments, Placement otherwise) {
  for (const CallArgument& argument : arguments) {
    for (const auto& tensor : argument.tensors) {
      if (tensor) {
        return tensor->geometry.placement;
      }
    }
  }
  return otherwise;
}

}  // namespace

Operands plan_op(Plan& plan, const Op& op, std::vector<CallArgument> arguments) {
  try {
    Call call(plan, op, std::move(arguments));
    Operands results = op.plan(call);
    for (Operand& result : results) {
      require<OutsideTable>(result.rank() <= kMaxRank, "the result has rank ", result.rank(),
                            ", but the most is ", kMaxRank);
      require<Unsupported>(
          !result.quantization || !result.quantization->channels || !result.channels.empty(),
          "a tensor that is quantized by channel must be dequantized first");
      result = convert(plan, result, plan.options.stored(result.dtype), call.result_placement());
    }
    return results;
  } catch (Error& error) {
    error.add_context(op.name);
    throw;
  }
}

Call::Call(Plan& plan, const Op& op, std::vector<CallArgument> arguments)
    : plan_(plan), op_(op), arguments_(match_schema(op, std::move(arguments))) {
  const Dtype input = common_dtype(op, arguments_);
  signature_ = &find_signature(op, input, plan.options);
  dtype_ = signature_->dtype == signature_->input ? input : signature_->dtype;
  const Signature* narrowed = op.signature(plan.options.stored(dtype_));
  kernel_dtype_ = narrowed != nullptr ? narrowed->dtype : dtype_;
  check_numbers(op, arguments_, dtype_, kernel_dtype_);
  result_placement_ = first_placement(arguments_, plan.options.placement);
  placement_ = op.runs_on_textures ? result_placement_ : Placement{};
}

const Policy& Call::policy() const { return plan_.policy; }

Dtype Call::result_dtype(size_t position) const {
  return signature_->results.at(position).value_or(dtype_);
}

Operand Call::tensor(const Sizes& sizes, Dtype dtype) const {
  return plan_.add_tensor({sizes, dtype}, plan_.options.stored(dtype), placement_);
}

Operand Call::result(const Sizes& sizes, size_t position) const {
  return tensor(sizes, result_dtype(position));
}

Operand Call::like(const Operand& tensor, Dtype dtype) const {
  Operand result =
      add_like(plan_, tensor, plan_.options.stored(dtype), tensor.geometry.placement.storage);
  result.dtype = dtype;
  result.quantization.reset();
  return result;
}

Operand Call::scratch(const Sizes& sizes, Dtype dtype) const {
  return plan_.add_tensor({sizes, dtype}, dtype, {});
}

Operand Call::cast(const Operand& tensor, Dtype dtype) const {
  require(tensor.dtype == dtype || (!is_quantized(tensor.dtype) && !is_quantized(dtype)), "a ",
          tensor.dtype, " tensor cannot be cast to ", dtype, "; quantize or dequantize it");
  Operand result = convert(plan_, tensor, plan_.options.stored(dtype), tensor.geometry.placement);
  result.dtype = dtype;
  return result;
}

Operand Call::place(const Operand& tensor, Placement placement) const {
  return convert(plan_, tensor, tensor.geometry.dtype, placement);
}

Operand Call::local(const Operand& tensor) const {
  return tensor.geometry.placement.storage == placement_.storage ? tensor
                                                                 : place(tensor, placement_);
}

Operand Call::unused() const {
  return plan_.add_tensor({{0}, kernel_dtype_}, kernel_dtype_, placement_);
}

Operands Call::invoke(std::string_view op, std::vector<CallArgument> arguments) const {
  return plan_op(plan_, find_op(op), std::move(arguments));
}

void Call::submit(Launch launch, std::string_view fault) const {
  const auto own = std::ranges::find(op_.kernels, launch.kernel, &OpKernel::kernel);
  if (own != op_.kernels.end()) {
    launch.variants = own->variants;
    put_arguments(launch);
  }
  launch.fault = fault.empty() ? op_.fault : fault;
  vkops::dispatch(plan_, std::move(launch));
}

// Formulas see each argument as (float, low word, high word, is present). A choice among strings
// is a specialization constant, so that only the chosen branch is compiled.
void Call::put_arguments(Launch& launch) const {
  for (size_t position = 0; position < arguments_.size(); ++position) {
    const Parameter& parameter = op_.parameters[position];
    const CallArgument& given = arguments_[position];
    if (!parameter.choices.empty()) {
      const auto choice = std::ranges::find(parameter.choices, given.text);
      launch.constants.push_back(choice - parameter.choices.begin());
    }
    Scalar number = given.kind == ArgumentKind::Number ? given.numbers.front() : Scalar();
    if (follows_dtype(parameter) && (parameter.rounded || is_integral(kernel_dtype_))) {
      number = number.cast(kernel_dtype_);
    }
    const bool is_double = follows_dtype(parameter) && kernel_dtype_ == Dtype::Float64;
    const int64_t integer = is_double ? std::bit_cast<int64_t>(number.real()) : number.integer();
    const auto single = static_cast<float>(number.cast(Dtype::Float32).real());
    launch.params.put({std::bit_cast<uint32_t>(single), integer & UINT32_MAX, integer >> 32,
                       given.kind == ArgumentKind::None ? 0 : 1});
  }
}

void Call::read(const CallArgument& argument, Operand& value) {
  require(argument.kind == ArgumentKind::Tensor, "a number cannot stand for this op's tensor");
  value = argument.tensors.front().value();
}

void Call::read(const CallArgument& argument, Operands& values) {
  for (const auto& tensor : argument.tensors) {
    values.push_back(tensor.value());
  }
}

void Call::read(const CallArgument& argument, std::vector<std::optional<Operand>>& values) {
  values = argument.tensors;
}

void Call::read(const CallArgument& argument, Scalar& value) { value = argument.numbers.front(); }

void Call::read(const CallArgument& argument, int64_t& value) {
  value = argument.numbers.front().integer();
}

void Call::read(const CallArgument& argument, double& value) {
  value = argument.numbers.front().real();
}

void Call::read(const CallArgument& argument, bool& value) {
  value = argument.numbers.front().integer() != 0;
}

void Call::read(const CallArgument& argument, Sizes& values) {
  for (const Scalar& number : argument.numbers) {
    values.push_back(number.integer());
  }
}

void Call::read(const CallArgument& argument, std::vector<double>& values) {
  for (const Scalar& number : argument.numbers) {
    values.push_back(number.real());
  }
}

void Call::read(const CallArgument& argument, std::vector<bool>& values) {
  for (const Scalar& number : argument.numbers) {
    values.push_back(number.integer() != 0);
  }
}

void Call::read(const CallArgument& argument, std::string& value) { value = argument.text; }
void Call::read(const CallArgument& argument, Dtype& value) { value = parse_dtype(argument.text); }

}  // namespace vkops
