// The accuracy rules. Nothing here needs LibTorch.
#pragma once

#include <optional>
#include <vector>

#include "harness/bound.h"
#include "harness/host_tensor.h"

namespace vkops::test {

/// The reference for one result. The optional parts are float64, in the result's shape.
struct Expected {
  HostTensor own;                   ///< computed at the tensor's own dtype
  std::optional<HostTensor> exact;  ///< computed in float64
  std::optional<HostTensor> magnitude;
  std::optional<HostTensor> terms;
  std::optional<HostTensor> slack;
};

struct Mismatch {
  int64_t element;
  double error;  ///< infinite if only one side is finite
  double tolerance;
};

/// The elements of `actual` that break the bound. Both sides are in the stored dtype.
std::vector<Mismatch> find_mismatches(const HostTensor& actual, const Expected& expected,
                                      const Bound& bound);

/// Whether arithmetic may count the value as zero.
bool may_flush(double value, Dtype dtype);

}  // namespace vkops::test
