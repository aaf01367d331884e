#include "vkops/base/dtype.h"

#include <algorithm>

#include "vkops/base/error.h"
#include "vkops/base/names.h"

namespace vkops {

std::string_view to_text(Dtype dtype) {
  static constexpr std::array<std::string_view, kDtypes.size()> kNames{
      "bool",     "uint8",   "int8",    "int16", "int32",  "int64", "float16",
      "bfloat16", "float32", "float64", "qint8", "quint8", "qint32"};
  return kNames.at(static_cast<size_t>(dtype));
}

Dtype parse_dtype(std::string_view name) { return find_by_name(kDtypes, "dtype", name); }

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
