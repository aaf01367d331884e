// The accuracy rules.
#pragma once

#include <optional>
#include <vector>

#include "harness/portable/bound.h"
#include "harness/portable/host_tensor.h"

namespace vkops::test {

/// The reference for one result. The optional parts are float64, in the result's shape.
struct Expected {
  HostTensor own;                   ///< computed at the tensor's own dtype
  std::optional<HostTensor> exact;  ///< computed in float64
  std::optional<HostTensor> magnitude;
  std::optional<HostTensor> terms;
  std::optional<HostTensor> slack;
};

/// How far one element is from its reference.
struct Deviation {
  int64_t element;
  double error;  ///< infinite if only one side is finite
  double tolerance;
  bool is_allowed = false;
};

struct Comparison {
  std::vector<Deviation> mismatches;
  /// Of the elements that pass by being near enough, the one that uses most of its tolerance.
  std::optional<Deviation> nearest_miss;
};

/// Both sides are in the stored dtype.
Comparison compare(const HostTensor& actual, const Expected& expected, const Bound& bound);

/// The elements of `actual` that break the bound.
std::vector<Deviation> find_mismatches(const HostTensor& actual, const Expected& expected,
                                       const Bound& bound);

/// The one that is furthest past its tolerance.
const Deviation& worst_of(const std::vector<Deviation>& mismatches);

/// A deviation in ULPs of ATen's answer, or in plain units if that is no finite float.
struct WorstError {
  double error = 0;
  double allowed = 0;
  bool in_ulps = false;
};

WorstError measure(const Deviation& deviation, const Expected& expected);
/// The one that is the larger share of what it is allowed.
WorstError worse(const WorstError& a, const WorstError& b);

/// Whether arithmetic may count the value as zero.
bool may_flush(double value, Dtype dtype);

}  // namespace vkops::test
