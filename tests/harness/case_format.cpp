// Reads a spec's cases, which the generator has turned from YAML into JSON.
#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "harness/data.h"
#include "harness/portable/case.h"
#include "vkops/base/names.h"
#include "vkops/graph/schema.h"

namespace vkops::test {
namespace {

using Json = nlohmann::ordered_json;

Scalar parse_number(const Json& json) {
  if (json.is_string()) {
    const auto text = json.get<std::string>();
    require(text == "nan" || text == "-nan" || text == "inf" || text == "-inf", "'", text,
            "' is not a number");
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

ChannelQuantization parse_channels(const Json& json) {
  ChannelQuantization channels{json["axis"], json.at("scale")};
  const auto zero_points = json.at("zero_point").get<std::vector<double>>();
  if (std::ranges::all_of(zero_points, [](double point) { return point == std::trunc(point); })) {
    channels.zero_points = json["zero_point"].get<std::vector<int64_t>>();
  } else {
    channels.real_zero_points = json["zero_point"].get<std::vector<float>>();
  }
  return channels;
}

HostTensor parse_tensor(const Json& json, Dtype default_dtype, Random& random) {
  TensorDraw draw(json.at("shape").get<Sizes>());
  draw.dtype =
      json.contains("dtype") ? parse_dtype(json["dtype"].get<std::string>()) : default_dtype;
  if (json.contains("axis")) {
    draw.quantization = {.channels = parse_channels(json)};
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
  call.expects_error = json.value("expect", "") == "error";
  call.expects_equal = json.value("expect", "") == "equal";
  call.flops = json.value("flops", 0.0);
  return call;
}

}  // namespace vkops::test
