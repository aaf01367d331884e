// Freed memory that waits for the next buffer of its size. A driver takes several times as long to
// allocate and map a large buffer as a copy takes to fill it, and an eager call makes all of its
// buffers anew.
#pragma once

#include <array>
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

  /// Keeps or frees the memory of a buffer that is gone. Its heap's oldest spares make room for it.
  void keep(VmaAllocation allocation);
  /// Null if no spare suits the buffer.
  VmaAllocation take(const VkMemoryRequirements& needs, const VmaAllocationCreateInfo& wanted);
  void release();
  /// What the allocator has handed out, without the spares.
  uint64_t bytes_in_use() const;

 private:
  struct Spare {
    VmaAllocation allocation;
    VmaAllocationInfo info;
  };

  struct Heap {
    std::deque<Spare> spares;
    uint64_t bytes = 0;
  };

  Heap& heap_of(uint32_t type);
  void shrink(Heap& heap, uint64_t most);

  VmaAllocator allocator_;
  mutable std::mutex mutex_;
  std::array<Heap, VK_MAX_MEMORY_HEAPS> heaps_;
};

}  // namespace vkops::vk
