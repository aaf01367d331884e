// Sizes the teams of shaders/include/team.glsl and tree.glsl, for products.
#pragma once

#include <algorithm>
#include <cstdint>

#include "vkops/kernels/tuning.h"

namespace vkops {

/// Fewer terms than this for each member do not pay for combining a team's values.
inline constexpr int64_t kMinMemberTerms = 16;

/// `most` is a power of two.
inline int64_t team_for_terms(int64_t terms, int64_t most) {
  return round_up_to_power_of_two(std::clamp<int64_t>(terms / kMinMemberTerms, 1, most));
}

}  // namespace vkops
