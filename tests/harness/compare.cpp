#include "harness/compare.h"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <cstring>

namespace vkops::test {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();

double value_or_zero(const std::optional<HostTensor>& tensor, int64_t element) {
  return tensor ? tensor->get(element).real() : 0;
}

bool same(double a, double b) { return a == b || (std::isnan(a) && std::isnan(b)); }

double distance(double a, double b) {
  return same(a, b) ? 0 : std::isfinite(a) && std::isfinite(b) ? std::abs(a - b) : kInfinity;
}

double flushed(double value, Dtype dtype) { return may_flush(value, dtype) ? 0 : value; }

// Terms that cancel are float32 in every floating dtype, so their share is in float32's ULPs.
double tolerance_at(double exact, const Expected& expected, const Bound& bound, int64_t element) {
  const Dtype dtype = expected.own.dtype;
  const double rounding =
      (element_size(dtype) == 2 ? bound.ulp16 : bound.ulp) * float_format(dtype).ulp(exact);
  if (!expected.magnitude) {
    return rounding;
  }
  const double terms = value_or_zero(expected.terms, element);
  const double magnitude = value_or_zero(expected.magnitude, element);
  const double ulp = float_format(Dtype::Float32).ulp(std::isnan(magnitude) ? 0 : magnitude);
  const double cancelling = (bound.ulp + std::sqrt(terms)) * ulp + (terms + 1) * FLT_MIN;
  return element_size(dtype) == 2 ? rounding + cancelling : std::max(rounding, cancelling);
}

std::optional<Mismatch> compare_real(double actual, const Expected& expected, const Bound& bound,
                                     int64_t element) {
  const Dtype dtype = expected.own.dtype;
  const double own = expected.own.get(element).real();
  const double slack = value_or_zero(expected.slack, element);
  if (bound.rule == Rule::Bits) {
    const bool matches =
        same(actual, own) && (own != 0 || std::signbit(actual) == std::signbit(own));
    return matches ? std::nullopt : std::optional(Mismatch{element, distance(actual, own), 0});
  }
  if (same(actual, own) || same(actual, flushed(own, dtype)) || same(flushed(actual, dtype), own)) {
    return std::nullopt;
  }
  if (!expected.exact) {
    const Mismatch mismatch{element, distance(actual, own), slack};
    return mismatch.error <= slack ? std::nullopt : std::optional(mismatch);
  }

  // Where the two references disagree on finiteness, either will do.
  const double exact = expected.exact->get(element).real();
  const double rounded = Scalar(exact).cast(dtype).real();
  const double target = std::isfinite(own) && !std::isfinite(exact) ? own : exact;
  const double tolerance =
      tolerance_at(target, expected, bound, element) + (std::isnan(slack) ? 0 : slack);
  const double largest = float_format(dtype).largest;
  const bool rounds_to_infinity = std::isinf(actual) && std::isfinite(exact) &&
                                  actual * exact > 0 && std::abs(exact) + tolerance > largest;
  const bool flushes_to_zero =
      actual == 0 && may_flush(std::max(std::abs(exact) - tolerance, DBL_MIN), dtype);
  // Whether huge terms overflow on the way depends on their order.
  const bool terms_overflow =
      !std::isfinite(actual) && value_or_zero(expected.magnitude, element) > FLT_MAX;
  const bool near_finite_own =
      std::isfinite(own) && !std::isfinite(rounded) && distance(actual, own) <= tolerance;
  if (same(actual, rounded) || distance(actual, target) <= tolerance || rounds_to_infinity ||
      flushes_to_zero || terms_overflow || near_finite_own) {
    return std::nullopt;
  }
  return Mismatch{element, distance(actual, target), tolerance};
}

std::optional<Mismatch> compare_integer(int64_t actual, const Expected& expected, int64_t element) {
  const int64_t own = expected.own.get(element).integer();
  const double error =
      std::max(std::abs(static_cast<double>(actual) - static_cast<double>(own)), 1.0);
  const double slack = value_or_zero(expected.slack, element);
  return actual == own || error <= slack ? std::nullopt
                                         : std::optional(Mismatch{element, error, slack});
}

}  // namespace

bool may_flush(double value, Dtype dtype) {
  return (dtype == Dtype::Float32 || dtype == Dtype::Bfloat16) && value != 0 &&
         std::abs(value) < FLT_MIN;
}

std::vector<Mismatch> find_mismatches(const HostTensor& actual, const Expected& expected,
                                      const Bound& bound) {
  std::vector<Mismatch> mismatches;
  const size_t size = element_size(actual.dtype);
  const int64_t count =
      bound.rule == Rule::Shape || actual.bytes == expected.own.bytes ? 0 : actual.numel();
  for (int64_t element = 0; element < count; ++element) {
    if (std::memcmp(&actual.bytes[element * size], &expected.own.bytes[element * size], size) ==
        0) {
      continue;
    }
    const Scalar value = actual.get(element);
    if (const auto mismatch = value.is_real()
                                  ? compare_real(value.real(), expected, bound, element)
                                  : compare_integer(value.integer(), expected, element)) {
      mismatches.push_back(*mismatch);
    }
  }
  return mismatches;
}

}  // namespace vkops::test
