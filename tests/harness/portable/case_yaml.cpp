// Writes a case as a spec would hold it. JSON is valid YAML.
#include <cmath>
#include <nlohmann/json.hpp>

#include "harness/portable/case.h"
#include "vkops/base/text.h"

namespace vkops::test {
namespace {

using Json = nlohmann::ordered_json;

Json number_json(const Scalar& number) {
  if (number.dtype() == Dtype::Bool) {
    return number.integer() != 0;
  }
  if (!number.is_real()) {
    return number.integer();
  }
  return std::isnan(number.real())   ? Json(std::signbit(number.real()) ? "-nan" : "nan")
         : std::isinf(number.real()) ? Json(to_text(number))
                                     : Json(number.real());
}

// Keys with their default values are left out.
template <typename Type>
void put(Json& json, const char* key, const Type& value, const Type& usual) {
  if (value == usual) {
    return;
  }
  if constexpr (std::is_enum_v<Type>) {
    json[key] = to_text(value);
  } else {
    json[key] = value;
  }
}

Json tensor_json(const HostTensor& tensor, int64_t most_values) {
  Json json{{"shape", tensor.sizes}, {"dtype", to_text(tensor.dtype)}};
  if (tensor.quantization && tensor.quantization->channels) {
    const auto& [axis, scales, whole, real] = *tensor.quantization->channels;
    json.update(
        {{"axis", axis}, {"scale", scales}, {"zero_point", real ? Json(*real) : Json(whole)}});
  } else if (tensor.quantization) {
    json["scale"] = tensor.quantization->scale;
    json["zero_point"] = tensor.quantization->zero_point;
  }
  for (int64_t i = 0; i < tensor.numel() && tensor.numel() <= most_values; ++i) {
    json["values"].push_back(number_json(tensor.get(i)));
  }
  put(json, "host", tensor.form, HostForm::Dense);
  put(json, "constant", tensor.is_constant, false);
  if (tensor.placement) {
    json["storage"] = to_text(tensor.placement->storage);
    json["layout"] = to_text(tensor.placement->layout);
  }
  return json;
}

Json argument_json(const CaseArgument& argument, int64_t most_values) {
  Json items = Json::array();
  for (const auto& tensor : argument.tensors) {
    items.push_back(tensor ? tensor_json(*tensor, most_values) : Json());
  }
  for (const Scalar& number : argument.numbers) {
    items.push_back(number_json(number));
  }
  switch (argument.kind) {
    case ArgumentKind::Tensor:
    case ArgumentKind::Number:
      return items[0];
    case ArgumentKind::Tensors:
    case ArgumentKind::Numbers:
      return items;
    case ArgumentKind::None:
      return {};
    default:
      return argument.text;
  }
}

// JSON with the spaces and the bare keys that people write.
std::string flow_style(const Json& json) {
  if (!json.is_structured()) {
    return json.dump();
  }
  std::vector<std::string> parts;
  for (const auto& [key, value] : json.items()) {
    parts.push_back((json.is_object() ? key + ": " : "") + flow_style(value));
  }
  return json.is_object() ? concat("{", join(parts), "}") : concat("[", join(parts), "]");
}

}  // namespace

std::string to_yaml(const Case& call, int64_t most_values) {
  Json json{{"args", Json::array()}};
  for (const CaseArgument& argument : call.arguments) {
    json["args"].push_back(argument_json(argument, most_values));
  }
  Json options;
  put(options, "storage", call.options.placement.storage, Storage::Buffer);
  put(options, "layout", call.options.placement.layout, Layout::Width);
  put(options, "narrow_64bit", call.options.narrow_64bit, false);
  put(options, "force_fp16", call.options.force_fp16, false);
  put(options, "poison", call.options.poison.value_or(kPoisons[0]), kPoisons[0]);
  put(options, "device", call.handicap, Handicap::None);
  put(options, "host", call.readback, HostForm::Dense);
  if (!options.is_null()) {
    json["options"] = options;
  }
  return flow_style(json);
}

}  // namespace vkops::test
