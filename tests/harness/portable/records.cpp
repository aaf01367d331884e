#include "harness/portable/records.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "vkops/base/names.h"

namespace vkops::test {
namespace {

using Json = nlohmann::json;

// Enums travel by name, so that their order in the source is free to change.
constexpr std::array<std::string_view, 4> kRules{"ulp", "equal", "bits", "shape"};
constexpr std::array<std::string_view, 8> kKinds{"default", "none",    "tensor", "tensors",
                                                 "number",  "numbers", "text",   "dtype"};
constexpr std::array<std::pair<const char*, std::optional<HostTensor> Expected::*>, 4> kAllowances{
    {{"exact", &Expected::exact},
     {"magnitude", &Expected::magnitude},
     {"terms", &Expected::terms},
     {"slack", &Expected::slack}}};

std::string text_at(const Json& json, const char* key) { return json.at(key).get<std::string>(); }

template <typename Enum, size_t Count>
Enum enum_at(const Json& json, const char* key, const std::array<std::string_view, Count>& names) {
  const std::string_view name = find_by_name(names, key, text_at(json, key));
  return static_cast<Enum>(std::ranges::find(names, name) - names.begin());
}

Json write(const Placement& placement) {
  return {{"storage", to_text(placement.storage)}, {"layout", to_text(placement.layout)}};
}

Placement read_placement(const Json& json) {
  return {parse_storage(text_at(json, "storage")), parse_layout(text_at(json, "layout"))};
}

Json write(const TensorInfo& info) {
  Json json{{"sizes", info.sizes}, {"dtype", to_text(info.dtype)}};
  if (const auto& quantization = info.quantization) {
    json.update({{"scale", quantization->scale}, {"zero_point", quantization->zero_point}});
    if (const auto& channels = quantization->channels) {
      json.update({{"axis", channels->axis},
                   {"scales", channels->scales},
                   {"zero_points", channels->zero_points}});
      if (channels->real_zero_points) {
        json["real_zero_points"] = *channels->real_zero_points;
      }
    }
  }
  return json;
}

TensorInfo read_info(const Json& json) {
  TensorInfo info{json.at("sizes").get<Sizes>(), parse_dtype(text_at(json, "dtype"))};
  if (json.contains("scale")) {
    info.quantization = {json.at("scale"), json.at("zero_point")};
    if (json.contains("axis")) {
      ChannelQuantization channels{json.at("axis"), json.at("scales"), json.at("zero_points")};
      if (json.contains("real_zero_points")) {
        channels.real_zero_points = json["real_zero_points"].get<std::vector<float>>();
      }
      info.quantization->channels = channels;
    }
  }
  return info;
}

// Terms and slack are mostly one value, which is then stored once.
Json write(const HostTensor& tensor) {
  const auto* data = reinterpret_cast<const uint8_t*>(tensor.bytes.data());
  const size_t all = tensor.bytes.size();
  const size_t one = std::min(element_size(tensor.dtype), all);
  const bool is_uniform = std::equal(data + one, data + all, data);
  Json json = write(static_cast<const TensorInfo&>(tensor));
  json["data"] = Json::binary(Record(data, data + (is_uniform ? one : all)));
  return json;
}

HostTensor read_tensor(const Json& json) {
  HostTensor tensor(read_info(json));
  const auto data = std::as_bytes(std::span(json.at("data").get_binary()));
  require(data.size() == tensor.bytes.size() || data.size() == element_size(tensor.dtype),
          "a tensor of shape ", tensor.sizes, " has ", data.size(), " bytes");
  for (auto next = tensor.bytes.begin(); next != tensor.bytes.end();) {
    next = std::ranges::copy(data, next).out;
  }
  return tensor;
}

Json write_input(const HostTensor& tensor) {
  Json json = write(tensor);
  json.update({{"host", to_text(tensor.form)}, {"constant", tensor.is_constant}});
  if (tensor.placement) {
    json["placement"] = write(*tensor.placement);
  }
  return json;
}

HostTensor read_input(const Json& json) {
  HostTensor tensor = read_tensor(json);
  tensor.form = find_by_name(kHostForms, "host", text_at(json, "host"));
  tensor.is_constant = json.at("constant");
  if (json.contains("placement")) {
    tensor.placement = read_placement(json.at("placement"));
  }
  return tensor;
}

// A number travels as a tensor of rank 0, since the library's floats lose the sign of a NaN.
Json write(const CaseArgument& argument) {
  Json json{{"kind", kKinds.at(static_cast<size_t>(argument.kind))},
            {"text", argument.text},
            {"tensors", Json::array()},
            {"numbers", Json::array()}};
  for (const auto& tensor : argument.tensors) {
    json["tensors"].push_back(tensor ? write_input(*tensor) : Json());
  }
  for (const Scalar& number : argument.numbers) {
    HostTensor holder({{}, number.dtype()});
    holder.set(0, number);
    json["numbers"].push_back(write(holder));
  }
  return json;
}

CaseArgument read_argument(const Json& json) {
  CaseArgument argument;
  argument.kind = enum_at<ArgumentKind>(json, "kind", kKinds);
  argument.text = text_at(json, "text");
  for (const Json& tensor : json.at("tensors")) {
    argument.tensors.push_back(tensor.is_null() ? std::nullopt : std::optional(read_input(tensor)));
  }
  for (const Json& number : json.at("numbers")) {
    const HostTensor holder = read_tensor(number);
    require(holder.sizes.empty(), "a number has the shape ", holder.sizes);
    const Scalar value = holder.get(0);
    argument.numbers.push_back(holder.dtype == Dtype::Bool ? Scalar(value.integer() != 0) : value);
  }
  return argument;
}

Json write(const Expected& expected) {
  Json json{{"own", write(expected.own)}};
  for (const auto& [key, member] : kAllowances) {
    if (const auto& tensor = expected.*member) {
      json[key] = write(*tensor);
    }
  }
  return json;
}

Expected read_expected(const Json& json, const Sizes& sizes, Dtype stored) {
  const auto read = [&](const char* key, Dtype dtype) {
    HostTensor tensor = read_tensor(json.at(key));
    require(tensor.sizes == sizes && tensor.dtype == dtype, "'", key, "' does not fit its result");
    return tensor;
  };
  Expected expected{read("own", stored), {}, {}, {}, {}};
  for (const auto& [key, member] : kAllowances) {
    if (json.contains(key)) {
      expected.*member = read(key, Dtype::Float64);
    }
  }
  return expected;
}

Json write(const RecordedResult& result) {
  Json json{{"rule", kRules.at(static_cast<size_t>(result.bound.rule))},
            {"ulp", result.bound.ulp},
            {"ulp16", result.bound.ulp16},
            {"full", result.is_full},
            {"failure", result.failure}};
  if (result.info) {
    json["info"] = write(*result.info);
  }
  if (result.expected) {
    json["expected"] = write(*result.expected);
  }
  if (result.flushed) {
    json["flushed"] = write(*result.flushed);
  }
  return json;
}

RecordedResult read_result(const Json& json, const GraphOptions& options) {
  RecordedResult result{
      .bound = {enum_at<Rule>(json, "rule", kRules), json.at("ulp"), json.at("ulp16")},
      .is_full = json.at("full"),
      .failure = text_at(json, "failure")};
  if (json.contains("info")) {
    const TensorInfo& info = result.info.emplace(read_info(json.at("info")));
    const auto read = [&](const char* key) {
      return json.contains(key)
                 ? std::optional(read_expected(json[key], info.sizes, options.stored(info.dtype)))
                 : std::nullopt;
    };
    result.expected = read("expected");
    result.flushed = read("flushed");
  }
  return result;
}

Json write(const RecordedCall& recorded) {
  const Case& call = recorded.call;
  Json json{{"arguments", Json::array()},
            {"placement", write(call.options.placement)},
            {"narrow_64bit", call.options.narrow_64bit},
            {"force_fp16", call.options.force_fp16},
            {"poison", call.options.poison.value()},
            {"device", to_text(call.handicap)},
            {"host", to_text(call.readback)},
            {"expects_error", call.expects_error}};
  for (const CaseArgument& argument : call.arguments) {
    json["arguments"].push_back(write(argument));
  }
  if (!recorded.answers) {
    json["rejection"] = recorded.rejection;
    return json;
  }
  json["results"] = Json::array();
  for (const RecordedResult& result : recorded.answers->results()) {
    json["results"].push_back(write(result));
  }
  return json;
}

RecordedCall read_call(const Json& json, const Op& op) {
  Case call;
  call.op = &op;
  for (const Json& argument : json.at("arguments")) {
    call.arguments.push_back(read_argument(argument));
  }
  require(call.arguments.size() == op.parameters.size(), "a call has ", call.arguments.size(),
          " arguments");
  call.options.placement = read_placement(json.at("placement"));
  call.options.narrow_64bit = json.at("narrow_64bit");
  call.options.force_fp16 = json.at("force_fp16");
  call.options.poison = json.at("poison").get<uint32_t>();
  call.handicap = find_by_name(kHandicaps, "device", text_at(json, "device"));
  call.readback = find_by_name(kHostForms, "host", text_at(json, "host"));
  call.expects_error = json.at("expects_error");
  if (!json.contains("results")) {
    return {std::move(call), std::nullopt, text_at(json, "rejection")};
  }
  std::vector<RecordedResult> results;
  for (const Json& result : json.at("results")) {
    results.push_back(read_result(result, call.options));
  }
  return {std::move(call), RecordedAnswers(std::move(results))};
}

}  // namespace

Record encode(const RecordedTest& test) {
  const TestRules& rules = test.rules;
  Json json{{"op", rules.op},
            {"schema", test.schema},
            {"name", rules.name},
            {"spec", rules.spec},
            {"strict", rules.is_strict},
            {"written", rules.is_written},
            {"needs_evidence", rules.needs_evidence},
            {"needs_variety", rules.needs_variety},
            {"omitted", Json::array()}};
  for (const Dtype dtype : rules.omitted) {
    json["omitted"].push_back(to_text(dtype));
  }
  if (rules.proves) {
    json["proves"] = to_text(*rules.proves);
  }
  return Json::to_cbor(json);
}

RecordedTest decode_test(const Record& record) {
  const Json json = Json::from_cbor(record);
  TestRules rules{
      text_at(json, "op"), text_at(json, "name"),     text_at(json, "spec"),    json.at("strict"),
      json.at("written"),  json.at("needs_evidence"), json.at("needs_variety"), {},
      std::nullopt};
  for (const Json& name : json.at("omitted")) {
    rules.omitted.push_back(parse_dtype(name.get<std::string>()));
  }
  if (json.contains("proves")) {
    rules.proves = parse_dtype(text_at(json, "proves"));
  }
  return {std::move(rules), text_at(json, "schema")};
}

Record encode(const RecordedExam& exam) {
  Json json{{"number", exam.number}, {"origin", exam.origin}, {"pointwise", exam.is_pointwise}};
  for (const RecordedCall& call : exam.calls) {
    json["calls"].push_back(write(call));
  }
  return Json::to_cbor(json);
}

RecordedExam decode_exam(const Record& record, const Op& op) {
  const Json json = Json::from_cbor(record);
  RecordedExam exam{json.at("number"), text_at(json, "origin"), json.at("pointwise")};
  for (const Json& call : json.at("calls")) {
    exam.calls.push_back(read_call(call, op));
  }
  const auto& calls = exam.calls;
  require(calls.size() == 1 ||
              (calls.size() == 2 && Execution::is_resizable(calls[0].call, calls[1].call)),
          "a case must have one call, or two that one graph can serve");
  return exam;
}

}  // namespace vkops::test
