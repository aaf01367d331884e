#include "harness/reference.h"

#include <algorithm>
#include <cmath>

#include "harness/quantized.h"

namespace vkops::test {
namespace {

template <typename Convert>
Oracle make_oracle(const Suite& suite, const Case& call, Convert convert) {
  Oracle oracle{&suite, {}};
  for (size_t position = 0; position < call.arguments.size(); ++position) {
    const Parameter& parameter = call.op->parameters[position];
    const CaseArgument& given = call.arguments[position];
    Ref::Argument argument = given.map([&](const HostTensor& tensor) {
      return convert.tensor(parameter, to_aten(tensor)).argument().tensors.front().value();
    });
    if (argument.kind == ArgumentKind::Dtype) {
      argument = convert.dtype(parse_dtype(argument.text));
    } else if (argument.kind == ArgumentKind::Number) {
      argument = convert.number(parameter, argument.numbers.front());
    }
    oracle.arguments.emplace_back(argument);
  }
  return oracle;
}

// The call in the dtypes that the graph stores. Integer tensors with dtypes of their own, such as
// indices, stay as ATen wants them.
struct Narrowed {
  GraphOptions options;

  Dtype dtype(Dtype given) const { return options.stored(given); }
  Ref tensor(const Parameter& parameter, const Ref& given) const {
    const Dtype from = given.dtype();
    return parameter.promotes && dtype(from) != from ? given.to(dtype(from)) : given;
  }
  static Scalar number(const Parameter& /*parameter*/, const Scalar& given) { return given; }
};

// The call in float64, after the roundings that the op makes on the way in.
struct Widened {
  Dtype common;
  bool is_finite = false;  ///< NaN and the infinities become 0

  static Dtype dtype(Dtype given) { return is_floating(given) ? Dtype::Float64 : given; }
  Ref tensor(const Parameter& parameter, const Ref& given) const {
    Ref operand = parameter.promotes && is_floating(common) ? given.to(common) : given;
    if (!is_floating(operand.dtype())) {
      return operand;
    }
    const Ref wide = operand.to(Dtype::Float64);
    return is_finite ? aten("nan_to_num", {wide, 0.0, 0.0, 0.0}) : wide;
  }
  Scalar number(const Parameter& parameter, const Scalar& given) const {
    if (!is_floating(common) || (!given.is_real() && parameter.type != ParameterType::Scalar &&
                                 parameter.type != ParameterType::Tensor)) {
      return given;
    }
    const Scalar rounded = given.cast(parameter.rounded ? common : Dtype::Float32);
    if (is_finite && !std::isfinite(rounded.real())) {
      return 0.0;
    }
    return rounded.real() == given.real() ? given : rounded;
  }
};

// None if nothing is narrowed, or if ATen runs the call only in the caller's dtypes.
std::optional<Ref> evaluate_narrowed(const Suite& suite, const Case& call) {
  if (!call.options.narrow_64bit && !call.options.force_fp16) {
    return std::nullopt;
  }
  try {
    return make_oracle(suite, call, Narrowed{call.options}).evaluate();
  } catch (const AtenRejected&) {
    return std::nullopt;
  }
}

Dtype stored_common_dtype(const Case& call) {
  const Dtype common = call.common_dtype();
  const Signature* signature = call.op->signature(common);
  return call.options.stored(signature != nullptr ? signature->dtype : common);
}

// The case with its subnormals as zeros, if it has any that arithmetic may flush.
std::optional<Case> with_subnormals_flushed(const Case& call) {
  Case result = call;
  bool has_any = false;
  Case::for_each_tensor(result, [&](const Parameter&, HostTensor& tensor) {
    for (int64_t element = tensor.numel(); element-- > 0;) {
      if (const double value = tensor.get(element).real();
          may_flush(value, call.options.stored(tensor.dtype))) {
        tensor.set(element, std::copysign(0.0, value));
        has_any = true;
      }
    }
  });
  return has_any ? std::optional(result) : std::nullopt;
}

}  // namespace

Ref to_aten(const HostTensor& tensor) {
  const Ref result = aten("empty.memory_format", {tensor.sizes, underlying(tensor.dtype)});
  std::ranges::copy(tensor.bytes, static_cast<std::byte*>(result.memory().data));
  return tensor.quantization ? make_quantized(result, *tensor.quantization) : result;
}

HostTensor from_aten(const Ref& tensor) { return {tensor.info(), tensor.memory()}; }

Ref readback_tensor(const Ref& reference) {
  return aten("contiguous", {aten("empty_like", {plain_values(reference)})});
}

Reference::Reference(const Suite& suite, const Case& call)
    : suite_(suite),
      call_(call),
      results_(make_oracle(suite, call, Narrowed{}).evaluate()),
      narrowed_results_(evaluate_narrowed(suite, call).value_or(results_)) {}

const Accuracy& Reference::accuracy(size_t position) const {
  return suite_.accuracy[suite_.accuracy.size() == 1 ? 0 : position];
}

Bound Reference::bound(size_t position) const {
  Bound bound = accuracy(position).bound;
  bound.rule = call_.expects_equal && bound.rule == Rule::Ulp ? Rule::Equal : bound.rule;
  return bound;
}

Expected Reference::own(size_t position) const {
  const Dtype stored = call_.options.stored(results_[position].dtype());
  return {from_aten(narrowed_results_[position]).cast(stored), {}, {}, {}, {}};
}

Expected Reference::full(size_t position) const try {
  Expected expected = own(position);
  const Accuracy& wanted = accuracy(position);
  const bool is_approximate = bound(position).rule == Rule::Ulp && is_floating(expected.own.dtype);
  if (!is_approximate && wanted.slack == nullptr) {
    return expected;
  }
  const auto as_float64 = [&](const Ref& value) {
    const Ref tensor = value.is_tensor() ? value : aten("scalar_tensor", {value, Dtype::Float64});
    return from_aten(aten("expand", {tensor.to(Dtype::Float64), expected.own.sizes}));
  };
  const Dtype common = stored_common_dtype(call_);
  Oracle wide = make_oracle(suite_, call_, Widened{common});
  Oracle finite = make_oracle(suite_, call_, Widened{common, true});
  wide.results = finite.results = is_approximate ? wide.evaluate() : results_;
  wide.result = finite.result = wide.results[position];
  if (is_approximate) {
    expected.exact = as_float64(wide.result);
    if (wanted.magnitude != nullptr) {
      expected.magnitude = as_float64(wanted.magnitude(finite));
    }
    if (wanted.terms != nullptr) {
      expected.terms = as_float64(wanted.terms(finite));
    }
  }
  if (wanted.slack != nullptr) {
    expected.slack = as_float64(wanted.slack(wide));
  }
  return expected;
} catch (const AtenRejected& error) {
  fail<Error>("the spec's accuracy or reference fails in float64: ", error.what());
}

std::optional<Expected> Reference::flushed(size_t position) const {
  const auto call =
      bound(position).rule == Rule::Bits ? std::nullopt : with_subnormals_flushed(call_);
  return call ? std::optional(Reference(suite_, *call).full(position)) : std::nullopt;
}

HostTensor Reference::stage(size_t position, const Read& read) const {
  const Ref staged = readback_tensor(results_[position]);
  read(static_cast<std::byte*>(staged.memory().data));
  return {info(position), staged.memory()};
}

}  // namespace vkops::test
