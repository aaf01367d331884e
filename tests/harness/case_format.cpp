// Cases as text. The generator turns a spec's YAML into JSON, and JSON is valid YAML.
#include <cmath>
#include <nlohmann/json.hpp>

#include "harness/case.h"
#include "harness/data.h"
#include "vkops/base/names.h"
#include "vkops/graph/schema.h"

namespace vkops::test {
namespace {

using Json = nlohmann::ordered_json;

Scalar parse_number(const Json& json) {
  if (json.is_string()) {
    const auto text = json.get<std::string>();
    require(text == "nan" || text == "inf" || text == "-inf", "'", text, "' is not a number");
    return std::stod(text);
  }
  return json.is_boolean()          ? Scalar(json.get<bool>())
         : json.is_number_integer() ? Scalar(json.get<int64_t>())
                                    : Scalar(json.get<double>());
}

Placement parse_placement(const Json& json) {
  return {parse_storage(json.value("storage", "buffer")),
          parse_layout(json.value("layout", "width"))};
}

HostTensor parse_tensor(const Json& json, Dtype default_dtype, Random& random) {
  TensorDraw draw(json.at("shape").get<Sizes>());
  draw.dtype =
      json.contains("dtype") ? parse_dtype(json["dtype"].get<std::string>()) : default_dtype;
  if (json.contains("axis")) {
    draw.quantization = {
        .channels = ChannelQuantization{json["axis"], json.at("scale"), json.at("zero_point")}};
  } else if (is_quantized(draw.dtype)) {
    draw.quantization = {json.value("scale", 0.1), json.value("zero_point", int64_t{3})};
  }
  if (json.contains("range")) {
    draw = draw.within(parse_number(json["range"].at(0)).real(),
                       parse_number(json["range"].at(1)).real());
  }
  for (const Json& value : json.value("values", Json::array())) {
    draw.values.push_back(parse_number(value));
  }
  HostTensor tensor =
      fill(draw, {json.contains("range") ? Pattern::Uniform : Pattern::Signed}, random);
  tensor.form = find_by_name(kHostForms, "host", json.value("host", "dense"));
  if (json.contains("permuted")) {
    const Sizes dims = wrap_dims(json["permuted"].get<Sizes>(), tensor.rank(), "permuted");
    const Strided view = Strided(tensor.sizes).pick(dims);
    tensor = {{view.sizes, tensor.dtype, tensor.quantization},
              {tensor.bytes.data(), tensor.dtype, view.sizes, view.strides}};
    tensor.form = HostForm::Permuted;
  }
  tensor.is_constant = json.value("constant", false);
  if (json.contains("storage")) {
    tensor.placement = parse_placement(json);
  }
  return tensor;
}

CaseArgument parse_argument(const Json& json, const Parameter& parameter, Dtype dtype,
                            Random& random) {
  const bool follows = parameter.dtypes.empty() || parameter.dtypes.contains(dtype);
  const Dtype tensor_dtype = follows ? dtype : parameter.dtypes.list().back();
  if (json.is_null() || parameter.type == ParameterType::Ignored) {
    return std::nullopt;
  }
  if (json.is_object()) {
    return parse_tensor(json, tensor_dtype, random);
  }
  if (parameter.type == ParameterType::Dtype) {
    return parse_dtype(json.get<std::string>());
  }
  if (parameter.type == ParameterType::Text) {
    return json.get<std::string>();
  }
  if (!json.is_array()) {
    return parse_number(json);
  }
  std::vector<std::optional<HostTensor>> tensors;
  std::vector<Scalar> numbers;
  for (const Json& item : json) {
    if (item.is_object() || item.is_null()) {
      tensors.push_back(item.is_null() ? std::nullopt
                                       : std::optional(parse_tensor(item, tensor_dtype, random)));
    } else {
      numbers.push_back(parse_number(item));
    }
  }
  return tensors.empty() ? CaseArgument(numbers) : CaseArgument(tensors);
}

Json number_json(const Scalar& number) {
  if (number.dtype() == Dtype::Bool) {
    return number.integer() != 0;
  }
  if (!number.is_real()) {
    return number.integer();
  }
  return std::isnan(number.real())   ? Json("nan")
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
    const auto& [axis, scales, zero_points] = *tensor.quantization->channels;
    json.update({{"axis", axis}, {"scale", scales}, {"zero_point", zero_points}});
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

std::vector<Dtype> case_dtypes(std::string_view json_text, const std::vector<Dtype>& otherwise) {
  std::vector<Dtype> dtypes;
  for (const Json& name : Json::parse(json_text).value("dtypes", Json::array())) {
    dtypes.push_back(parse_dtype(name.get<std::string>()));
  }
  return dtypes.empty() ? otherwise : dtypes;
}

Case parse_case(const Op& op, std::string_view json_text, Dtype dtype) {
  const Json json = Json::parse(json_text);
  Random random(0);
  Case call;
  call.op = &op;
  for (const Parameter& parameter : op.parameters) {
    const Json& given = json.at("kwargs");
    call.arguments.push_back(given.contains(parameter.name)
                                 ? parse_argument(given[parameter.name], parameter, dtype, random)
                                 : default_argument<HostTensor>(parameter));
  }
  const Json options = json.value("options", Json::object());
  call.options.placement = parse_placement(options);
  call.options.narrow_64bit = options.value("narrow_64bit", false);
  call.options.force_fp16 = options.value("force_fp16", false);
  call.options.poison = options.value("poison", kPoisons[0]);
  call.handicap = find_by_name(kHandicaps, "device", options.value("device", "native"));
  call.readback = find_by_name(kHostForms, "host", options.value("host", "dense"));
  call.expects_error = json.contains("expect");
  call.flops = json.value("flops", 0.0);
  return call;
}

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
