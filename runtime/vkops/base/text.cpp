#include "vkops/base/text.h"

#include <array>
#include <charconv>

namespace vkops {

std::string to_text(double value) {
  std::array<char, 32> digits{};
  return {digits.data(), std::to_chars(digits.begin(), digits.end(), value).ptr};
}

std::string to_text(std::span<const int64_t> values) { return concat("[", join(values), "]"); }

}  // namespace vkops
