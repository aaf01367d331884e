#pragma once

#include <cstdint>
#include <functional>

namespace vkops {

/// Calls work(part) for each part below `parts`, which must not throw. The caller works too, so
/// helpers that are busy or slow to wake cost nothing.
void in_parallel(int64_t parts, const std::function<void(int64_t)>& work);

}  // namespace vkops
