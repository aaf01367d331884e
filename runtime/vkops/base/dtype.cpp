#include "vkops/base/dtype.h"

#include <algorithm>

#include "vkops/base/error.h"
#include "vkops/base/names.h"

namespace vkops {
namespace {

struct Traits {
  std::string_view name;
  size_t size;
  Dtype underlying;
};

constexpr std::array<Traits, kDtypes.size()> kTraits{{
    {"bool", 1, Dtype::Bool},
    {"uint8", 1, Dtype::Uint8},
    {"int8", 1, Dtype::Int8},
    {"int16", 2, Dtype::Int16},
    {"int32", 4, Dtype::Int32},
    {"int64", 8, Dtype::Int64},
    {"float16", 2, Dtype::Float16},
    {"bfloat16", 2, Dtype::Bfloat16},
    {"float32", 4, Dtype::Float32},
    {"float64", 8, Dtype::Float64},
    {"qint8", 1, Dtype::Int8},
    {"quint8", 1, Dtype::Uint8},
    {"qint32", 4, Dtype::Int32},
}};

const Traits& traits(Dtype dtype) { return kTraits.at(static_cast<size_t>(dtype)); }

}  // namespace

std::string_view to_text(Dtype dtype) { return traits(dtype).name; }
Dtype parse_dtype(std::string_view name) { return find_by_name(kDtypes, "dtype", name); }
size_t element_size(Dtype dtype) { return traits(dtype).size; }
Dtype underlying(Dtype dtype) { return traits(dtype).underlying; }

IntegerRange integer_range(Dtype dtype) {
  if (dtype == Dtype::Bool) {
    return {0, 1};
  }
  if (underlying(dtype) == Dtype::Uint8) {
    return {0, UINT8_MAX};
  }
  const int64_t highest = INT64_MAX >> (64 - 8 * element_size(dtype));
  return {-highest - 1, highest};
}

Dtype promote(Dtype a, Dtype b) {
  if (a == b) {
    return a;
  }
  require(!is_quantized(a) && !is_quantized(b), a, " and ", b, " have no common dtype");
  const auto [low, high] = std::minmax(a, b);
  if (low == Dtype::Uint8 && high == Dtype::Int8) {
    return Dtype::Int16;
  }
  if (low == Dtype::Float16 && high == Dtype::Bfloat16) {
    return Dtype::Float32;
  }
  return high;
}

std::vector<Dtype> DtypeSet::list() const {
  std::vector<Dtype> dtypes(kDtypes.begin(), kDtypes.end());
  std::erase_if(dtypes, [&](Dtype dtype) { return !contains(dtype); });
  return dtypes;
}

}  // namespace vkops
