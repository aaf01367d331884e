#pragma once

#include <cstdint>

namespace vkops::test {

enum class Rule : uint8_t {
  Ulp,    ///< equal to ATen's answer, or near its float64 answer
  Equal,  ///< equal to ATen's answer, but for the sign of zero and flushed subnormals
  Bits,   ///< ATen's answer exactly; any NaN matches any other
  Shape,  ///< the values are unspecified
};

struct Bound {
  Rule rule = Rule::Ulp;
  double ulp = 4;    ///< for float32
  double ulp16 = 1;  ///< for float16 and bfloat16
};

}  // namespace vkops::test
