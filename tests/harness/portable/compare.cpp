#include "harness/portable/compare.h"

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

Deviation within(int64_t element, double error, double tolerance) {
  return {element, error, tolerance, error <= tolerance};
}

// An infinite tolerance means that the element is not judged.
double share(double error, double tolerance) {
  return std::isinf(tolerance) ? 0 : error / std::max(double{FLT_TRUE_MIN}, tolerance);
}

double share_of(const Deviation& deviation) { return share(deviation.error, deviation.tolerance); }

// None if the element matches, or if a rule excuses it.
std::optional<Deviation> compare_real(double actual, const Expected& expected, const Bound& bound,
                                      int64_t element) {
  const Dtype dtype = expected.own.dtype;
  const double own = expected.own.get(element).real();
  const double slack = value_or_zero(expected.slack, element);
  if (bound.rule == Rule::Bits) {
    const bool matches =
        same(actual, own) && (own != 0 || std::signbit(actual) == std::signbit(own));
    return matches ? std::nullopt : std::optional(Deviation{element, distance(actual, own), 0});
  }
  if (same(actual, own) || same(actual, flushed(own, dtype)) || same(flushed(actual, dtype), own)) {
    return std::nullopt;
  }
  if (!expected.exact) {
    return within(element, distance(actual, own), slack);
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
  const Deviation deviation = within(element, distance(actual, target), tolerance);
  const bool is_excused = same(actual, rounded) || rounds_to_infinity || flushes_to_zero ||
                          terms_overflow || near_finite_own;
  return is_excused && !deviation.is_allowed ? std::nullopt : std::optional(deviation);
}

std::optional<Deviation> compare_integer(int64_t actual, const Expected& expected,
                                         int64_t element) {
  const int64_t own = expected.own.get(element).integer();
  const double error =
      std::max(std::abs(static_cast<double>(actual) - static_cast<double>(own)), 1.0);
  const double slack = value_or_zero(expected.slack, element);
  return actual == own ? std::nullopt : std::optional(within(element, error, slack));
}

}  // namespace

bool may_flush(double value, Dtype dtype) {
  return (dtype == Dtype::Float32 || dtype == Dtype::Bfloat16) && value != 0 &&
         std::abs(value) < FLT_MIN;
}

Comparison compare(const HostTensor& actual, const Expected& expected, const Bound& bound) {
  Comparison found;
  const size_t size = element_size(actual.dtype);
  const int64_t count =
      bound.rule == Rule::Shape || actual.bytes == expected.own.bytes ? 0 : actual.numel();
  for (int64_t element = 0; element < count; ++element) {
    if (std::memcmp(&actual.bytes[element * size], &expected.own.bytes[element * size], size) ==
        0) {
      continue;
    }
    const Scalar value = actual.get(element);
    const auto deviation = value.is_real() ? compare_real(value.real(), expected, bound, element)
                                           : compare_integer(value.integer(), expected, element);
    if (deviation && !deviation->is_allowed) {
      found.mismatches.push_back(*deviation);
    } else if (deviation &&
               share_of(*deviation) > (found.nearest_miss ? share_of(*found.nearest_miss) : 0)) {
      found.nearest_miss = deviation;
    }
  }
  return found;
}

std::vector<Deviation> find_mismatches(const HostTensor& actual, const Expected& expected,
                                       const Bound& bound) {
  return compare(actual, expected, bound).mismatches;
}

const Deviation& worst_of(const std::vector<Deviation>& mismatches) {
  return *std::ranges::max_element(mismatches, {}, share_of);
}

WorstError measure(const Deviation& deviation, const Expected& expected) {
  const Scalar own = expected.own.get(deviation.element);
  const bool in_ulps = own.is_real() && std::isfinite(own.real());
  const double unit = in_ulps ? float_format(expected.own.dtype).ulp(own.real()) : 1;
  return {deviation.error / unit, deviation.tolerance / unit, in_ulps};
}

WorstError worse(const WorstError& a, const WorstError& b) {
  return share(b.error, b.allowed) > share(a.error, a.allowed) ? b : a;
}

}  // namespace vkops::test
