#include "vkops/base/scalar.h"

#include <algorithm>
#include <bit>
#include <cfloat>
#include <cmath>
#include <cstring>
#include <limits>

#include "vkops/base/error.h"

namespace vkops {
namespace {

constexpr double kTwoTo63 = 0x1p63;
constexpr double kInfinity = std::numeric_limits<double>::infinity();

template <typename Element>
Element load(const std::byte* source) {
  Element element;
  std::memcpy(&element, source, sizeof element);
  return element;
}

template <typename Element>
void store(Element element, std::byte* destination) {
  std::memcpy(destination, &element, sizeof element);
}

// Like ATen, this reaches the 16-bit types by way of float32.
double round_real(double value, Dtype dtype) {
  if (dtype == Dtype::Float64 || !std::isfinite(value)) {
    return value;
  }
  const double single = static_cast<float>(value);
  if (dtype == Dtype::Float32 || std::isinf(single)) {
    return single;
  }
  const FloatFormat format = float_format(dtype);
  // At this size, a double's last bit is the format's, so the sum rounds as the format would.
  const double shift = format.ulp(single) * 0x1p52;
  const double rounded = std::abs(single) + shift - shift;
  return std::copysign(rounded > format.largest ? kInfinity : rounded, value);
}

// Scaling by 2^112 turns a float16's exponent and fraction into a float32's, subnormals included.
double decode_float16(uint16_t bits) {
  const uint32_t magnitude = (bits & 0x7FFFU) << 13;
  const double value = (bits & 0x7C00U) == 0x7C00U ? std::bit_cast<float>(magnitude | 0x7F800000U)
                                                   : std::bit_cast<float>(magnitude) * 0x1p112;
  return (bits & 0x8000U) != 0 ? -value : value;
}

uint16_t encode_float16(double rounded) {
  const auto bits = std::bit_cast<uint32_t>(static_cast<float>(rounded * 0x1p-112));
  return static_cast<uint16_t>((bits >> 16 & 0x8000U) | (bits >> 13 & 0x7FFFU));
}

}  // namespace

int64_t Scalar::integer() const {
  if (!is_real()) {
    return bits_;
  }
  if (std::isnan(real())) {
    return 0;
  }
  return real() >= kTwoTo63 ? INT64_MAX : static_cast<int64_t>(std::max(real(), -kTwoTo63));
}

Scalar Scalar::cast(Dtype dtype) const {
  switch (underlying(dtype)) {
    case Dtype::Bool:
      return real() != 0;
    case Dtype::Uint8:
      return static_cast<uint8_t>(integer());
    case Dtype::Int8:
      return static_cast<int8_t>(integer());
    case Dtype::Int16:
      return static_cast<int16_t>(integer());
    case Dtype::Int32:
      return static_cast<int32_t>(integer());
    case Dtype::Int64:
      return integer();
    default:
      const bool rounds_once = !is_real() && dtype != Dtype::Float64;
      return round_real(rounds_once ? static_cast<float>(bits_) : real(), dtype);
  }
}

bool Scalar::fits(Dtype dtype) const {
  if (dtype == Dtype::Bool) {
    return true;
  }
  if (is_floating(dtype)) {
    return !std::isfinite(real()) || std::abs(real()) <= float_format(dtype).largest;
  }
  const auto [lowest, highest] = integer_range(dtype);
  if (is_real()) {
    return real() >= static_cast<double>(lowest) && real() <= static_cast<double>(highest);
  }
  // ATen lets a negative integer wrap into an unsigned dtype.
  return bits_ >= std::min(lowest, -highest) && bits_ <= highest;
}

std::string to_text(const Scalar& value) {
  if (value.dtype() == Dtype::Bool) {
    return value.integer() != 0 ? "true" : "false";
  }
  return value.is_real() ? to_text(value.real()) : to_text(value.integer());
}

Scalar load_element(Dtype dtype, const std::byte* source) {
  switch (underlying(dtype)) {
    case Dtype::Int8:
      return load<int8_t>(source);
    case Dtype::Int16:
      return load<int16_t>(source);
    case Dtype::Int32:
      return load<int32_t>(source);
    case Dtype::Int64:
      return load<int64_t>(source);
    case Dtype::Float16:
      return decode_float16(load<uint16_t>(source));
    case Dtype::Bfloat16:
      return std::bit_cast<float>(uint32_t{load<uint16_t>(source)} << 16);
    case Dtype::Float32:
      return load<float>(source);
    case Dtype::Float64:
      return load<double>(source);
    default:  // A bool is read as its byte, so that a stray value shows.
      return load<uint8_t>(source);
  }
}

void store_element(Dtype dtype, const Scalar& value, std::byte* destination) {
  const Scalar element = value.cast(dtype);
  const auto single = static_cast<float>(element.real());
  if (dtype == Dtype::Float16) {
    store(encode_float16(element.real()), destination);
  } else if (dtype == Dtype::Bfloat16) {
    store(static_cast<uint16_t>(std::bit_cast<uint32_t>(single) >> 16), destination);
  } else if (dtype == Dtype::Float32) {
    store(single, destination);
  } else if (dtype == Dtype::Float64) {
    store(element.real(), destination);
  } else {
    static_assert(std::endian::native == std::endian::little);
    const int64_t integer = element.integer();
    std::memcpy(destination, &integer, element_size(dtype));
  }
}

double FloatFormat::ulp(double magnitude) const {
  constexpr int64_t kBias = 1023;
  constexpr int kFractionBits = 52;
  const auto power = [](int64_t exponent) {
    return std::bit_cast<double>((exponent + kBias) << kFractionBits);
  };
  const int64_t exponent =
      std::isnan(magnitude)
          ? min_exponent
          : (std::bit_cast<int64_t>(std::min(std::abs(magnitude), largest)) >> kFractionBits) -
                kBias;
  return power(std::max<int64_t>(exponent, min_exponent)) * power(-fraction_bits);
}

FloatFormat float_format(Dtype dtype) {
  switch (dtype) {
    case Dtype::Float16:
      return {10, -14, 65504};
    case Dtype::Bfloat16:
      return {7, -126, 0x1.FEp127};
    case Dtype::Float32:
      return {23, -126, FLT_MAX};
    case Dtype::Float64:
      return {52, -1022, DBL_MAX};
    default:
      fail(dtype, " is not a floating dtype");
  }
}

}  // namespace vkops
