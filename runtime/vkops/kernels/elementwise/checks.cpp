#include <cmath>

#include "vkops/kernels/elementwise.h"

namespace vkops {
namespace {

void check_fit(std::string_view name, const Scalar& number, Dtype dtype) {
  require(number.fits(dtype), name, " is ", number, ", which does not fit ", dtype);
}

void check_alpha_kind(const Call& call, const Scalar& alpha) {
  require(alpha.dtype() != Dtype::Bool || call.dtype() == Dtype::Bool,
          "alpha is a bool, but the result is ", call.dtype());
  require(!alpha.is_real() || is_floating(call.dtype()), "alpha is the real number ", alpha,
          ", but the result is ", call.dtype());
}

const CallArgument& named(const Call& call, std::string_view name) {
  return call.argument(call.op().position(name));
}

Dtype dtype_of(const CallArgument& argument) {
  return argument.kind == ArgumentKind::Tensor ? argument.tensors.front().value().dtype
                                               : argument.numbers.front().dtype();
}

bool is_nan(const CallArgument& argument) {
  return argument.kind == ArgumentKind::Number && std::isnan(argument.numbers.front().real());
}

}  // namespace

void check_alpha(const Call& call, const Scalar& alpha) {
  check_alpha_kind(call, alpha);
  check_fit("alpha", alpha, call.dtype());
}

void check_subtraction(const Call& call, const Scalar& alpha) {
  for (const std::string_view name : {"self", "other"}) {
    require(dtype_of(named(call, name)) != Dtype::Bool, name,
            " is bool, which has no subtraction; use logical_xor or logical_not");
  }
  check_alpha_kind(call, alpha);
  // ATen adds with the opposite alpha.
  const auto opposite = static_cast<int64_t>(0 - static_cast<uint64_t>(alpha.integer()));
  check_fit("-alpha", alpha.is_real() ? Scalar(-alpha.real()) : Scalar(opposite), call.dtype());
}

void check_bounds(const Call& call) {
  const CallArgument& min = named(call, "min");
  const CallArgument& max = named(call, "max");
  const bool has_min = min.kind != ArgumentKind::None;
  const bool has_max = max.kind != ArgumentKind::None;
  require(has_min || has_max, "min and max are both None, but one must be given");
  require(call.dtype() != Dtype::Bool || has_min != has_max, "bool takes min or max, but not both");
  if (is_nan(min) || is_nan(max)) {
    return;  // The result is NaN, whatever the other bound is.
  }
  for (const std::string_view name : {"min", "max"}) {
    for (const Scalar& bound : named(call, name).numbers) {
      check_fit(name, bound, call.dtype());
    }
  }
}

void check_limits(const Call& call, const Scalar& min_val, const Scalar& max_val) {
  const Dtype dtype = call.dtype();
  const auto check = [&](std::string_view name, const Scalar& limit) {
    // For integers, ATen truncates the limit before it looks at its range.
    const bool is_truncated = is_integral(dtype) && limit.fits(Dtype::Int64);
    const Scalar held = is_truncated ? Scalar(limit.integer()) : limit;
    check_fit(name, held, dtype);
    require(dtype != Dtype::Uint8 || held.integer() >= 0, name, " is ", limit,
            ", but uint8 takes no negative limit");
  };
  if (is_integral(dtype) || !(std::isnan(min_val.real()) || std::isnan(max_val.real()))) {
    check("min_val", min_val);
    check("max_val", max_val);
  }
}

void check_exponent(const Call& call, const Scalar& exponent) {
  require(is_floating(call.dtype()) || exponent.integer() >= 0, "exponent is ", exponent,
          ", but a power of integers must not be negative");
  // ATen keeps the exponent of a float32 in float64.
  if (call.dtype() != Dtype::Float32) {
    check_fit("exponent", exponent, call.dtype());
  }
}

void check_lerp(const Operand& self, const Operand& end, const Operand& weight) {
  require(end.dtype == self.dtype, "end is ", end.dtype, ", but must be ", self.dtype,
          " like self");
  require(weight.dtype == self.dtype || weight.rank() == 0, "weight is ", weight.dtype,
          ", but must be ", self.dtype, " like self, or have no dims");
}

}  // namespace vkops
