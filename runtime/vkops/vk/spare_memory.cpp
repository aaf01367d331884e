#include "vkops/vk/spare_memory.h"

#include <algorithm>
#include <span>

namespace vkops::vk {
namespace {

// VMA's own blocks serve smaller buffers quickly.
constexpr uint64_t kFewestBytes = 1 << 20;
constexpr uint64_t kMostBytes = 1 << 30;
constexpr uint64_t kShareOfHeap = 32;

uint64_t room_beside(VmaAllocator allocator, uint32_t type) {
  const VkPhysicalDeviceMemoryProperties* memory = nullptr;
  vmaGetMemoryProperties(allocator, &memory);
  const uint32_t heap = std::span(memory->memoryTypes)[type].heapIndex;
  return std::min(kMostBytes, std::span(memory->memoryHeaps)[heap].size / kShareOfHeap);
}

}  // namespace

void SpareMemory::keep(VmaAllocation allocation) {
  VmaAllocationInfo info{};
  vmaGetAllocationInfo(allocator_, allocation, &info);
  const uint64_t room = info.size < kFewestBytes ? 0 : room_beside(allocator_, info.memoryType);
  if (info.size > room) {
    vmaFreeMemory(allocator_, allocation);
    return;
  }
  const std::scoped_lock lock(mutex_);
  shrink_to(room - info.size);
  spares_.push_back({allocation, info});
  bytes_ += info.size;
}

VmaAllocation SpareMemory::take(const VkMemoryRequirements& needs,
                                const VmaAllocationCreateInfo& wanted) {
  uint32_t type = 0;
  if (needs.size < kFewestBytes ||
      vmaFindMemoryTypeIndex(allocator_, needs.memoryTypeBits, &wanted, &type) != VK_SUCCESS) {
    return nullptr;
  }
  const bool is_mapped = (wanted.flags & VMA_ALLOCATION_CREATE_MAPPED_BIT) != 0;
  const std::scoped_lock lock(mutex_);
  const auto found = std::ranges::find_if(spares_, [&](const Spare& spare) {
    const VmaAllocationInfo& info = spare.info;
    return info.memoryType == type && (info.pMappedData != nullptr) == is_mapped &&
           info.offset % needs.alignment == 0 && info.size >= needs.size &&
           info.size <= needs.size + needs.size / 8;
  });
  if (found == spares_.end()) {
    return nullptr;
  }
  const Spare spare = *found;
  spares_.erase(found);
  bytes_ -= spare.info.size;
  return spare.allocation;
}

bool SpareMemory::release() {
  const std::scoped_lock lock(mutex_);
  const bool had_any = !spares_.empty();
  shrink_to(0);
  return had_any;
}

uint64_t SpareMemory::bytes() const {
  const std::scoped_lock lock(mutex_);
  return bytes_;
}

void SpareMemory::shrink_to(uint64_t most) {
  for (; bytes_ > most; spares_.pop_front()) {
    vmaFreeMemory(allocator_, spares_.front().allocation);
    bytes_ -= spares_.front().info.size;
  }
}

}  // namespace vkops::vk
