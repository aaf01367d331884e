// The one file that includes ATen. Ops are called by schema, through the dispatcher.
#include <ATen/Parallel.h>
#include <ATen/core/dispatch/Dispatcher.h>
#include <torch/csrc/jit/frontend/function_schema_parser.h>

#include <algorithm>

#include "harness/quantized.h"
#include "harness/ref.h"

namespace vkops::test {

struct AtenStorage {
  at::Tensor tensor;
};

namespace {

using Kind = ArgumentKind;

constexpr std::array<c10::ScalarType, kDtypes.size()> kScalarTypes{
    c10::kBool,     c10::kByte,  c10::kChar,   c10::kShort, c10::kInt,    c10::kLong,  c10::kHalf,
    c10::kBFloat16, c10::kFloat, c10::kDouble, c10::kQInt8, c10::kQUInt8, c10::kQInt32};

// Suites run one process for each core, and PyTorch warns of every quantized tensor.
void configure_thread() {
  struct Silence : c10::WarningHandler {
    Silence() {
      at::set_num_threads(1);
      c10::WarningUtils::set_warning_handler(this);
    }
    void process(const c10::Warning& /*warning*/) override {}
  };
  thread_local const Silence silence;
}

c10::OperatorHandle find_operator(std::string_view op) {
  const size_t dot = std::min(op.find('.'), op.size());
  const std::string_view overload = op.substr(std::min(dot + 1, op.size()));
  const auto handle = c10::Dispatcher::singleton().findSchema(
      {concat("aten::", op.substr(0, dot)), std::string(overload == "default" ? "" : overload)});
  if (!handle) {
    fail<Error>("ATen has no op aten.", op,
                ": check the names in the spec's `schema`, `reference` and `accuracy`");
  }
  return *handle;
}

const at::Tensor& tensor_of(const Ref& ref) {
  require<Error>(ref.is_tensor(), "the reference value is not a tensor");
  return ref.argument().tensors.front().value()->tensor;
}

c10::IValue number_value(const Scalar& number, c10::TypeKind wanted) {
  if (wanted == c10::TypeKind::TensorType) {
    const at::Tensor tensor = tensor_of(aten("scalar_tensor", {number, number.dtype()}));
    tensor.unsafeGetTensorImpl()->set_wrapped_number(true);
    return tensor;
  }
  if (number.is_real() || wanted == c10::TypeKind::FloatType) {
    return number.real();
  }
  const bool is_bool = wanted == c10::TypeKind::NumberType ? number.dtype() == Dtype::Bool
                                                           : wanted == c10::TypeKind::BoolType;
  return is_bool ? c10::IValue(number.integer() != 0) : c10::IValue(number.integer());
}

c10::IValue to_value(const Ref::Argument& given, const c10::Argument& parameter) {
  if (given.kind == Kind::Default) {
    require<Error>(parameter.default_value().has_value(), "ATen needs the argument ",
                   parameter.name());
    return *parameter.default_value();
  }
  if (given.kind == Kind::None) {
    return {};
  }
  const auto optional = parameter.type()->cast<c10::OptionalType>();
  const c10::TypePtr type = optional ? optional->getElementType() : parameter.type();
  const auto tensor_value = [](const std::optional<AtenTensor>& tensor) {
    return tensor ? c10::IValue((*tensor)->tensor) : c10::IValue();
  };
  if (const auto list_type = type->cast<c10::ListType>()) {
    c10::impl::GenericList list(list_type->getElementType());
    for (const auto& tensor : given.tensors) {
      list.push_back(tensor_value(tensor));
    }
    const int repeats = given.kind == Kind::Number ? parameter.N().value_or(1) : 1;
    for (int repeat = 0; repeat < repeats; ++repeat) {
      for (const Scalar& number : given.numbers) {
        list.push_back(number_value(number, list_type->getElementType()->kind()));
      }
    }
    return list;
  }
  switch (given.kind) {
    case Kind::Tensor:
      return tensor_value(given.tensors.front());
    case Kind::Dtype:
      return kScalarTypes.at(static_cast<size_t>(parse_dtype(given.text)));
    case Kind::Text:
      return given.text;
    default:
      return number_value(given.numbers.at(0), type->kind());
  }
}

Ref from_value(const c10::IValue& value) {
  if (value.isTensor()) {
    return value.toTensor().defined() ? Ref(std::make_shared<const AtenStorage>(value.toTensor()))
                                      : Ref(std::nullopt);
  }
  if (value.isList()) {
    std::vector<Ref> items;
    std::ranges::transform(value.toListRef(), std::back_inserter(items), from_value);
    return items;
  }
  return value.isDouble() ? Ref(value.toDouble())
         : value.isBool() ? Ref(value.toBool())
                          : Ref(value.toInt());
}

}  // namespace

Ref aten(std::string_view op, const std::vector<Ref>& arguments) {
  configure_thread();
  const c10::OperatorHandle handle = find_operator(op);
  const auto& parameters = handle.schema().arguments();
  require<Error>(arguments.size() <= parameters.size(), "too many arguments for aten.", op);
  c10::Stack stack;
  for (size_t i = 0; i < parameters.size(); ++i) {
    stack.push_back(
        to_value(i < arguments.size() ? arguments[i].argument() : Ref::Argument(), parameters[i]));
  }
  try {
    handle.callBoxed(stack);
  } catch (const c10::Error& error) {
    throw AtenRejected(error.what_without_backtrace());
  } catch (const std::exception& error) {
    throw AtenRejected(error.what());
  }
  std::vector<Ref> results;
  std::ranges::transform(stack, std::back_inserter(results), from_value);
  return results.size() == 1 ? results.front() : Ref(results);
}

std::string aten_schema(std::string_view op) { return c10::toString(find_operator(op).schema()); }

std::string normalized_schema(std::string_view schema) {
  return c10::toString(torch::jit::parseSchema(std::string(schema)));
}

TensorInfo Ref::info() const {
  const HostDestination view = memory();
  return {view.sizes, view.dtype,
          is_quantized(view.dtype) ? std::optional(quantization_of(*this)) : std::nullopt};
}

HostDestination Ref::memory() const {
  const at::Tensor& tensor = tensor_of(*this);
  const auto* type = std::ranges::find(kScalarTypes, tensor.scalar_type());
  require<Error>(type != kScalarTypes.end(), "vkops has no dtype ",
                 c10::toString(tensor.scalar_type()));
  return {tensor.data_ptr(), kDtypes.at(type - kScalarTypes.begin()), tensor.sizes().vec(),
          tensor.strides().vec()};
}

}  // namespace vkops::test
