// One number on the host, and its bytes in each dtype.
#pragma once

#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string>

#include "vkops/base/dtype.h"

namespace vkops {

/// A bool, an integer or a real number, like ATen's Scalar.
class Scalar {
 public:
  constexpr Scalar() = default;
  constexpr Scalar(double value) : dtype_(Dtype::Float64), bits_(std::bit_cast<int64_t>(value)) {}
  template <std::integral Integer>
  constexpr Scalar(Integer value)
      : dtype_(std::same_as<Integer, bool> ? Dtype::Bool : Dtype::Int64),
        bits_(static_cast<int64_t>(value)) {}

  /// Bool, Int64 or Float64.
  Dtype dtype() const { return dtype_; }
  bool is_real() const { return dtype_ == Dtype::Float64; }
  double real() const {
    return is_real() ? std::bit_cast<double>(bits_) : static_cast<double>(bits_);
  }
  /// Truncates a real number, saturating; NaN gives 0.
  int64_t integer() const;

  /// The value after a cast to `dtype`: floats round to nearest even, and integers wrap.
  Scalar cast(Dtype dtype) const;
  /// Whether ATen's checked conversion to `dtype` takes the value.
  bool fits(Dtype dtype) const;

 private:
  Dtype dtype_ = Dtype::Int64;
  int64_t bits_ = 0;  ///< one word, so that a Scalar travels in registers
};

std::string to_text(const Scalar& value);

Scalar load_element(Dtype dtype, const std::byte* source);
void store_element(Dtype dtype, const Scalar& value, std::byte* destination);

/// The format of a floating dtype.
struct FloatFormat {
  int fraction_bits;
  int min_exponent;  ///< of the smallest normal number
  double largest;

  /// The distance between neighbouring values at `magnitude`.
  double ulp(double magnitude) const;
};

FloatFormat float_format(Dtype dtype);

}  // namespace vkops
