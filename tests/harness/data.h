// The values that go into a case's tensors.
#pragma once

#include <array>
#include <vector>

#include "harness/choices.h"
#include "harness/portable/host_tensor.h"
#include "harness/tensor_draw.h"

namespace vkops::test {

enum class Pattern : uint8_t {
  Unique,    ///< a value of its own for each element, which shows any misplacement
  Signed,    ///< moderate values of both signs
  Halves,    ///< few distinct values, at k and k + 1/2: ties, equal operands and thresholds
  Positive,  ///< these two show padding that leaks into a minimum or a maximum
  Negative,
  Unit,      ///< inside (-1, 1)
  Large,     ///< hundreds: products and exponentials leave float16's range
  Scalars,   ///< the op's scalar arguments and their neighbours
  Ties,      ///< halfway between neighbours in a narrower floating dtype
  Spread,    ///< both signs, over the whole exponent range
  Planted,   ///< one special value in the first, middle or last element, or in a whole row
  Specials,  ///< NaN, infinities, zeros, the ends of the range and the edges of integer widths
  Uniform,   ///< the whole of the tensor's own range
  Grid,      ///< every combination of special values across the operands
  Sweep,     ///< every value of a dtype up to 16 bits; else evenly spaced bit patterns
};

/// The patterns before this one suit any shape.
inline constexpr auto kGeneralPatterns = static_cast<int64_t>(Pattern::Uniform);

struct Filling {
  Pattern pattern;
  int64_t operand = 0;  ///< the tensor's position among the case's
  std::vector<Scalar> scalars = {};
};

HostTensor fill(TensorDraw draw, const Filling& filling, Random& random);

/// How many values Pattern::Grid takes each operand through.
inline constexpr int64_t kGridValues = 24;
inline constexpr int64_t kSweepValues = 65536;

}  // namespace vkops::test
