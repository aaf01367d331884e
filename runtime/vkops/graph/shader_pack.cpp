#include "vkops/graph/shader_pack.h"

#include <algorithm>

namespace vkops {

std::span<const uint32_t> ShaderPack::find(std::string_view name) const {
  const std::span entries(reinterpret_cast<const Entry*>(words_ + 1), words_[0]);
  const auto name_of = [&](const Entry& entry) {
    return std::string_view(reinterpret_cast<const char*>(words_ + entry.name_position),
                            entry.name_bytes);
  };
  const auto found = std::ranges::lower_bound(entries, name, {}, name_of);
  if (found == entries.end() || name_of(*found) != name) {
    return {};
  }
  return {words_ + found->code_position, found->code_words};
}

}  // namespace vkops
