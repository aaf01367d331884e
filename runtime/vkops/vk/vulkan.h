// Vulkan-Hpp and VMA, configured. Only sources of the vk layer include this.
#pragma once

#define VULKAN_HPP_NO_SPACESHIP_OPERATOR
#define VULKAN_HPP_NO_SETTERS
#include <vulkan/vulkan.hpp>

#include "vkops/vk/vma.h"

#include <string_view>

namespace vkops::vk {

namespace vulkan = ::vk;

inline constexpr vulkan::ImageSubresourceRange kWholeImage(vulkan::ImageAspectFlagBits::eColor, 0,
                                                           1, 0, 1);

/// Throws the vkops error that stands for a failed Vulkan call.
[[noreturn]] void fail_with(vulkan::Result result, std::string_view action);

/// Gives a call of the C API the exceptions of Vulkan-Hpp.
inline void check(VkResult result) {
  if (result != VK_SUCCESS) {
    throw vulkan::SystemError(vulkan::make_error_code(static_cast<vulkan::Result>(result)));
  }
}

/// Runs `work`, and turns Vulkan-Hpp's exceptions into vkops errors.
template <typename Work>
decltype(auto) translate_errors(std::string_view action, Work work) {
  try {
    return work();
  } catch (const vulkan::SystemError& error) {
    fail_with(static_cast<vulkan::Result>(error.code().value()), action);
  }
}

}  // namespace vkops::vk
