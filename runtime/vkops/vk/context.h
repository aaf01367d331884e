// The Vulkan objects behind a Device. Only sources of the vk layer include this.
#pragma once

#include <bit>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <tuple>
#include <vector>

#include "vkops/vk/device.h"
#include "vkops/vk/instance.h"
#include "vkops/vk/pipeline.h"
#include "vkops/vk/vulkan.h"

namespace vkops::vk {

struct Pipeline {
  vulkan::UniqueDescriptorSetLayout set_layout;
  vulkan::UniquePipelineLayout layout;
  vulkan::UniquePipeline pipeline;
  std::vector<vulkan::DescriptorType> descriptors;
};

struct Context {
  explicit Context(const DeviceOptions& options);

  Instance instance;
  PhysicalDevice physical;
  Policy policy;
  vulkan::UniqueDevice device;
  std::unique_ptr<VmaAllocator_T, decltype(&vmaDestroyAllocator)> allocator;

  std::mutex queue_mutex;
  vulkan::Queue queue;

  std::mutex pipelines_mutex;
  std::map<std::tuple<const uint32_t*, std::vector<uint32_t>>, Pipeline> pipelines;
};

}  // namespace vkops::vk
