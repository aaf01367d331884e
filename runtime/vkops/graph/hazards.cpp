#include "vkops/graph/hazards.h"

#include <algorithm>
#include <utility>

namespace vkops {
namespace {

// Images that share memory need no care here: an image's first write comes after a full barrier.
bool conflict(const Hazards::Touch& first, const Hazards::Touch& second) {
  const auto& [a, a_image] = first.resource;
  const auto& [b, b_image] = second.resource;
  const bool overlap = a_image != nullptr ? a_image == b_image
                                          : a.buffer == b.buffer && a.offset < b.offset + b.size &&
                                                b.offset < a.offset + a.size;
  return overlap && (first.writes || second.writes);
}

}  // namespace

vk::Stages Hazards::add(vk::Stages stage, std::span<const Touch> touches) {
  vk::Stages wait = 0;
  if (std::ranges::find_first_of(pending_, touches, conflict) != pending_.end()) {
    wait = clear();
  }
  pending_.insert(pending_.end(), touches.begin(), touches.end());
  stages_ |= stage;
  return wait;
}

vk::Stages Hazards::clear() {
  pending_.clear();
  return std::exchange(stages_, 0);
}

}  // namespace vkops
