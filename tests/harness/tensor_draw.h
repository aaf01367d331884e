#pragma once

#include <limits>
#include <optional>
#include <vector>

#include "vkops/base/scalar.h"
#include "vkops/graph/value.h"

namespace vkops::test {

/// A tensor that a recipe asks for. Its data comes later, from the case's pattern.
struct TensorDraw : TensorInfo {
  bool has_dtype = false;  ///< if not, the test decides
  double low = -std::numeric_limits<double>::infinity();
  double high = std::numeric_limits<double>::infinity();
  bool is_bounded = false;
  bool avoids_zero = false;
  bool is_distinct = false;
  std::vector<Scalar> values;

  TensorDraw() = default;
  explicit TensorDraw(const Sizes& shape) : TensorInfo{shape} {}

  TensorDraw as(Dtype type) const;
  /// No value is NaN, or outside these ends.
  TensorDraw within(double lowest, double highest) const;
  TensorDraw finite() const;
  TensorDraw nonzero() const;
  /// No two values are equal, as far as the dtype and the range allow.
  TensorDraw distinct() const;
  /// Exactly these values, repeated as needed.
  TensorDraw holding(const std::vector<Scalar>& exact) const;
  /// Leaves out the floats whose cast to an integer `target` is undefined.
  TensorDraw castable_to(std::optional<Dtype> target) const;

  std::optional<Dtype> cast_target;
};

}  // namespace vkops::test
