#include "vkops/graph/stray.h"

#include <algorithm>
#include <bit>

#include "vkops/base/text.h"
#include "vkops/graph/plan.h"

namespace vkops {
namespace {

constexpr uint32_t kTag = 0x5U << 28;
constexpr uint32_t kBindingBits = 12;
constexpr uint32_t kStepMask = 0xFFFF;

}  // namespace

uint32_t stray_mark(size_t step) {
  return kTag | static_cast<uint32_t>(step & kStepMask) << kBindingBits;
}

std::optional<std::string> describe_stray(const Plan& plan, uint32_t word) {
  const size_t step = word >> kBindingBits & kStepMask;
  const Variant* variant = step < plan.steps.size() ? plan.steps[step].variant : nullptr;
  const size_t binding = std::countr_zero(word);
  if (word >> kBindingBits != stray_mark(step) >> kBindingBits || variant == nullptr ||
      binding >= std::min<size_t>(variant->bindings.size(), kBindingBits)) {
    return std::nullopt;
  }
  return concat("the kernel ", variant->name, " read or wrote outside its tensor '",
                variant->bindings[binding].name, "'");
}

}  // namespace vkops
