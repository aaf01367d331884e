// Choices that the memory-bound kernels share.
#pragma once

#include "vkops/graph/call.h"

namespace vkops {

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
