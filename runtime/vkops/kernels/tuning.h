// What the families share in sizing their work.
#pragma once

#include <algorithm>
#include <bit>

#include "vkops/graph/call.h"

namespace vkops {

/// So many neighbouring quads fill a cache line.
inline constexpr int64_t kLineQuads = 8;

/// In shorter rows, each subgroup would take both a path for their insides and one for their ends.
inline constexpr int64_t kLongRow = 256;

/// Both give 1 for a value of 0.
inline int64_t round_up_to_power_of_two(int64_t value) {
  return static_cast<int64_t>(std::bit_ceil(static_cast<uint64_t>(value)));
}
inline int64_t round_down_to_power_of_two(int64_t value) {
  return static_cast<int64_t>(std::bit_floor<uint64_t>(std::max<int64_t>(value, 1)));
}

/// A large tensor needs many bytes in flight in each invocation to reach the memory's bandwidth.
/// A small one finishes sooner when it is spread over more invocations.
inline int64_t quads_per_invocation(const Call& call, const Operand& result) {
  constexpr int64_t kMediumQuads = 1 << 13;
  constexpr int64_t kLargeQuads = 1 << 19;
  const int64_t quads = result.geometry.quads();
  if (quads < kLargeQuads) {
    return quads < kMediumQuads ? 1 : 2;
  }
  return call.policy().loads_in_flight * (element_size(result.geometry.dtype) < 4 ? 2 : 1);
}

}  // namespace vkops
