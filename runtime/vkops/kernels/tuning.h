// Choices that the memory-bound kernels share.
#pragma once

#include "vkops/graph/call.h"

namespace vkops {

/// A large tensor needs several loads in flight in each invocation to reach the memory's bandwidth.
/// A small one finishes sooner when it is spread over more invocations.
inline int64_t quads_per_invocation(const Call& call, const Operand& result) {
  constexpr int64_t kLargeQuads = 1 << 13;
  return result.geometry.quads() >= kLargeQuads ? call.policy().loads_in_flight : 1;
}

}  // namespace vkops
