#include "vkops/tensor/placement.h"

#include "vkops/base/names.h"

namespace vkops {

std::string_view to_text(Storage storage) {
  constexpr std::array<std::string_view, 3> kNames{"buffer", "texture3d", "texture2d"};
  return kNames.at(static_cast<size_t>(storage));
}

std::string_view to_text(Layout layout) {
  constexpr std::array<std::string_view, 3> kNames{"width", "height", "channels"};
  return kNames.at(static_cast<size_t>(layout));
}

Storage parse_storage(std::string_view name) { return find_by_name(kStorages, "storage", name); }
Layout parse_layout(std::string_view name) { return find_by_name(kLayouts, "layout", name); }

}  // namespace vkops
