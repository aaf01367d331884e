// Sizes the teams of shaders/matmul/team.glsl.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

namespace vkops {

/// Fewer terms than this for each member do not pay for combining a team's values.
inline constexpr int64_t kMinMemberTerms = 16;

/// `most` is a power of two.
inline int64_t team_for_terms(int64_t terms, int64_t most) {
  const auto wanted = static_cast<uint64_t>(std::clamp<int64_t>(terms / kMinMemberTerms, 1, most));
  return static_cast<int64_t>(std::bit_ceil(wanted));
}

}  // namespace vkops
