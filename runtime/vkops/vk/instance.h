// The Vulkan instance, its validation messages and the choice of a physical device.
#pragma once

#include <mutex>
#include <string>
#include <vector>

#include "vkops/vk/policy.h"
#include "vkops/vk/vulkan.h"

namespace vkops::vk {

struct PhysicalDevice {
  vulkan::PhysicalDevice handle;
  uint32_t queue_family = 0;
  Capabilities capabilities;
};

bool has_extension(vulkan::PhysicalDevice device, std::string_view name);

class Instance {
 public:
  explicit Instance(bool validate);

  vulkan::Instance handle() const { return *instance_; }
  /// The best usable device whose name or driver contains `wanted`.
  PhysicalDevice choose_device(const std::string& wanted) const;
  std::vector<std::string> take_messages();

 private:
  void listen();

  std::mutex messages_mutex_;
  std::vector<std::string> messages_;
  vulkan::UniqueInstance instance_;
  vulkan::detail::DispatchLoaderDynamic extensions_;
  vulkan::UniqueHandle<vulkan::DebugUtilsMessengerEXT, vulkan::detail::DispatchLoaderDynamic>
      messenger_;
};

template <typename Wanted>
Wanted features_of(vulkan::PhysicalDevice device) {
  return device.getFeatures2<vulkan::PhysicalDeviceFeatures2, Wanted>().template get<Wanted>();
}

}  // namespace vkops::vk
