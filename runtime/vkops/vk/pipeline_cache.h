#pragma once

#include <string>
#include <system_error>

#include "vkops/vk/vulkan.h"

namespace vkops::vk {

/// Vulkan's pipeline cache, backed by a file. With no path, there is none.
class PipelineCache {
 public:
  PipelineCache(vulkan::PhysicalDevice physical, vulkan::Device device, std::string path);

  vulkan::PipelineCache handle() const { return *cache_; }
  std::error_code save() const;

 private:
  std::string header_for(std::string_view data) const;

  std::string path_;
  std::string identity_;  ///< of the device and its driver
  vulkan::UniquePipelineCache cache_;
};

}  // namespace vkops::vk
