#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace vkops {

enum class Storage : uint8_t { Buffer, Texture3d, Texture2d };

/// The dim along which a texel holds four elements: the last, second last or third last.
/// Buffers have no texels, and are row-major under every layout.
enum class Layout : uint8_t { Width, Height, Channels };

inline constexpr std::array kStorages{Storage::Buffer, Storage::Texture3d, Storage::Texture2d};
inline constexpr std::array kLayouts{Layout::Width, Layout::Height, Layout::Channels};

struct Placement {
  Storage storage = Storage::Buffer;
  Layout layout = Layout::Width;

  bool operator==(const Placement&) const = default;
};

std::string_view to_text(Storage storage);
std::string_view to_text(Layout layout);
Storage parse_storage(std::string_view name);
Layout parse_layout(std::string_view name);

}  // namespace vkops
