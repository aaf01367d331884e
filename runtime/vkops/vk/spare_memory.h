// Freed memory that waits for the next buffer of its size. A driver takes several times as long to
// allocate and map a large buffer as a copy takes to fill it, and an eager call makes all of its
// buffers anew.
#pragma once

#include <deque>
#include <mutex>

#include "vkops/vk/vulkan.h"

namespace vkops::vk {

class SpareMemory {
 public:
  explicit SpareMemory(VmaAllocator allocator) : allocator_(allocator) {}
  SpareMemory(const SpareMemory&) = delete;
  SpareMemory& operator=(const SpareMemory&) = delete;
  SpareMemory(SpareMemory&&) = delete;
  SpareMemory& operator=(SpareMemory&&) = delete;
  ~SpareMemory() { release(); }

  /// Keeps or frees the memory of a buffer that is gone. The oldest spares make room for it.
  void keep(VmaAllocation allocation);
  /// Null if no spare suits the buffer.
  VmaAllocation take(const VkMemoryRequirements& needs, const VmaAllocationCreateInfo& wanted);
  /// Frees every spare, and says whether there was one.
  bool release();
  uint64_t bytes() const;

 private:
  struct Spare {
    VmaAllocation allocation;
    VmaAllocationInfo info;
  };

  void shrink_to(uint64_t most);

  VmaAllocator allocator_;
  mutable std::mutex mutex_;
  std::deque<Spare> spares_;
  uint64_t bytes_ = 0;
};

}  // namespace vkops::vk
