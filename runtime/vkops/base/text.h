// Builds messages from parts. It avoids <format> and <sstream>, which would slow the compilation
// of every generated op.
#pragma once

#include <concepts>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace vkops {

inline std::string_view to_text(std::string_view text) { return text; }
std::string to_text(double value);
std::string to_text(std::span<const int64_t> values);

template <std::integral Integer>
std::string to_text(Integer value) {
  return std::to_string(value);
}

template <typename... Parts>
std::string concat(const Parts&... parts) {
  std::string text;
  (text.append(to_text(parts)), ...);
  return text;
}

/// The items' texts, separated by commas.
template <typename Range>
std::string join(const Range& items) {
  std::string text;
  for (const auto& item : items) {
    text.append(text.empty() ? "" : ", ").append(to_text(item));
  }
  return text;
}

}  // namespace vkops
