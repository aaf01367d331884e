// The descriptor sets of one recording, which the next one writes anew. A software driver maps
// memory for each set that it allocates, which takes longer than a small kernel runs.
#pragma once

#include <map>
#include <vector>

#include "vkops/vk/vulkan.h"

namespace vkops::vk {

/// What all pipelines with the same kinds of descriptors share.
struct PipelineLayout {
  std::vector<vulkan::DescriptorType> descriptors;
  vulkan::UniqueDescriptorSetLayout set;
  vulkan::UniquePipelineLayout handle;
};

class DescriptorSets {
 public:
  /// A set that has not been taken since the last rewind(). Its contents are stale.
  vulkan::DescriptorSet take(vulkan::Device device, const PipelineLayout& layout);
  /// No commands may use the sets any more.
  void rewind();
  /// They served a large graph or many kinds of kernels, and their memory is not worth keeping.
  bool are_many() const;

 private:
  struct Shelf {
    std::vector<vulkan::DescriptorSet> sets;
    size_t taken = 0;
  };

  vulkan::DescriptorSet allocate(vulkan::Device device, const PipelineLayout& layout);

  std::vector<vulkan::UniqueDescriptorPool> pools_;  ///< each twice as large as the one before
  uint32_t room_ = 0;                                ///< in the last pool, in sets
  std::map<const PipelineLayout*, Shelf> shelves_;
};

}  // namespace vkops::vk
