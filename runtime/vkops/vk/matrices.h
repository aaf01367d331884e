// Cooperative matrices: whether a device has those that the kernels use, and what enables them.
#pragma once

#include <vector>

#include "vkops/vk/policy.h"
#include "vkops/vk/vulkan.h"

namespace vkops::vk {

/// Adds the matrix features, and their shape, to `capabilities`.
void read_matrices(vulkan::Instance instance, vulkan::PhysicalDevice device,
                   Capabilities& capabilities);

/// The parts of a device's creation that turn the matrix features on. It points into itself.
class MatrixRequest {
 public:
  /// Extends `extensions` by what the matrix features among `features` need.
  MatrixRequest(Features features, std::vector<const char*>& extensions);
  MatrixRequest(const MatrixRequest&) = delete;
  MatrixRequest& operator=(const MatrixRequest&) = delete;

  void* chain() { return chain_; }

 private:
  vulkan::PhysicalDeviceShaderFloat16Int8Features float16_;
  vulkan::PhysicalDeviceVulkanMemoryModelFeatures memory_model_;
  vulkan::PhysicalDeviceSubgroupSizeControlFeatures subgroups_;
  vulkan::PhysicalDeviceCooperativeMatrixFeaturesKHR matrices_;
  vulkan::PhysicalDeviceShaderBfloat16FeaturesKHR bfloat16_;
  void* chain_ = nullptr;
};

}  // namespace vkops::vk
