// The word that a kernel leaves in a guard region when it reaches outside a tensor: a tag, its
// step, and a bit for each of its first bindings. shaders/include/bounds.glsl adds the bits.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace vkops {

struct Plan;

uint32_t stray_mark(size_t step);

/// What went wrong, if `word` is a mark.
std::optional<std::string> describe_stray(const Plan& plan, uint32_t word);

}  // namespace vkops
