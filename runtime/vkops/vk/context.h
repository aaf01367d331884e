// The Vulkan objects behind a Device. Only sources of the vk layer include this.
#pragma once

#include <atomic>
#include <bit>
#include <map>
#include <memory>
#include <mutex>
#include <shared_mutex>
#include <string>
#include <tuple>
#include <vector>

#include "vkops/vk/descriptor_sets.h"
#include "vkops/vk/device.h"
#include "vkops/vk/instance.h"
#include "vkops/vk/pipeline.h"
#include "vkops/vk/pipeline_cache.h"
#include "vkops/vk/spare_memory.h"
#include "vkops/vk/vulkan.h"

namespace vkops::vk {

struct Pipeline {
  const PipelineLayout* layout;
  vulkan::UniquePipeline pipeline;
};

struct KeptPipeline {
  std::shared_ptr<const Pipeline> pipeline;
  uint64_t last_use = 0;
};

/// What a Commands records with. Making these takes longer than a small graph runs, so they are
/// reused.
struct CommandKit {
  vulkan::UniqueCommandPool pool;
  vulkan::UniqueFence fence;
  vulkan::CommandBuffer buffer = {};
  DescriptorSets sets = {};
};

struct Context {
  explicit Context(const DeviceOptions& options);

  /// Runs Vulkan calls that allocate or submit, and turns their failures into vkops errors.
  template <typename Work>
  decltype(auto) attempt(std::string_view action, Work work) {
    if (successes_left.load(std::memory_order_relaxed) >= 0 && successes_left.fetch_sub(1) == 0) {
      fail_with(injected_result, action);
    }
    return translate_errors(action, work);
  }

  /// attempt(), for calls that make objects or bind memory. `work` must not come back here.
  template <typename Work>
  decltype(auto) create(std::string_view action, Work work) {
    std::shared_lock lock(queue_mutex, std::defer_lock);
    if (policy.submits_alone) {
      lock.lock();
    }
    return attempt(action, work);
  }

  Instance instance;
  PhysicalDevice physical;
  Policy policy;
  vulkan::UniqueDevice device;
  std::unique_ptr<VmaAllocator_T, decltype(&vmaDestroyAllocator)> allocator;
  SpareMemory spare_memory;

  std::shared_mutex queue_mutex;  ///< a submission holds it alone
  vulkan::Queue queue;

  std::atomic<int64_t> successes_left = -1;
  vulkan::Result injected_result = vulkan::Result::eSuccess;

  PipelineCache pipeline_cache;
  size_t most_pipelines;
  std::mutex pipelines_mutex;
  uint64_t pipeline_uses = 0;
  std::map<std::vector<Descriptor>, PipelineLayout> layouts;
  std::map<std::tuple<const uint32_t*, std::vector<uint32_t>>, KeptPipeline> pipelines;

  std::mutex spare_kits_mutex;
  std::vector<CommandKit> spare_kits;  ///< never more than its first capacity
};

}  // namespace vkops::vk
