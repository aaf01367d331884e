#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string_view>
#include <utility>
#include <vector>

namespace vkops {

enum class Dtype : uint8_t {
  Bool,
  Uint8,
  Int8,
  Int16,
  Int32,
  Int64,
  Float16,
  Bfloat16,
  Float32,
  Float64,
  Qint8,
  Quint8,
  Qint32,
};

inline constexpr std::array kDtypes{Dtype::Bool,    Dtype::Uint8,   Dtype::Int8,    Dtype::Int16,
                                    Dtype::Int32,   Dtype::Int64,   Dtype::Float16, Dtype::Bfloat16,
                                    Dtype::Float32, Dtype::Float64, Dtype::Qint8,   Dtype::Quint8,
                                    Dtype::Qint32};

/// Bool and the integers.
constexpr bool is_integral(Dtype dtype) { return dtype <= Dtype::Int64; }
constexpr bool is_quantized(Dtype dtype) { return dtype >= Dtype::Qint8; }
constexpr bool is_floating(Dtype dtype) { return !is_integral(dtype) && !is_quantized(dtype); }

std::string_view to_text(Dtype dtype);
Dtype parse_dtype(std::string_view name);

/// The integer dtype that holds a quantized dtype's values; any other dtype is its own.
constexpr Dtype underlying(Dtype dtype) {
  using enum Dtype;
  return dtype == Qint8 ? Int8 : dtype == Quint8 ? Uint8 : dtype == Qint32 ? Int32 : dtype;
}

constexpr size_t element_size(Dtype dtype) {
  switch (dtype) {
    case Dtype::Bool:
    case Dtype::Uint8:
    case Dtype::Int8:
    case Dtype::Qint8:
    case Dtype::Quint8:
      return 1;
    case Dtype::Int16:
    case Dtype::Float16:
    case Dtype::Bfloat16:
      return 2;
    case Dtype::Int32:
    case Dtype::Float32:
    case Dtype::Qint32:
      return 4;
    case Dtype::Int64:
    case Dtype::Float64:
      return 8;
  }
  std::unreachable();
}

struct IntegerRange {
  int64_t lowest;
  int64_t highest;
};

/// The values of an integral or quantized dtype.
IntegerRange integer_range(Dtype dtype);

/// ATen's promote_types.
Dtype promote(Dtype a, Dtype b);

class DtypeSet {
 public:
  constexpr DtypeSet(std::initializer_list<Dtype> dtypes = {}) {
    for (const Dtype dtype : dtypes) {
      bits_ |= 1U << static_cast<int>(dtype);
    }
  }

  bool empty() const { return bits_ == 0; }
  bool contains(Dtype dtype) const { return (bits_ >> static_cast<int>(dtype) & 1U) != 0; }
  std::vector<Dtype> list() const;

 private:
  uint32_t bits_ = 0;
};

}  // namespace vkops
