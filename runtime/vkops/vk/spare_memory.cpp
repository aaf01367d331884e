#include "vkops/vk/spare_memory.h"

#include <algorithm>
#include <span>

namespace vkops::vk {
namespace {

// VMA's own blocks serve smaller buffers quickly.
constexpr uint64_t kFewestBytes = 1 << 20;
constexpr uint64_t kMostBytes = 1 << 30;
constexpr uint64_t kShareOfHeap = 32;

const VkPhysicalDeviceMemoryProperties& memory_of(VmaAllocator allocator) {
  const VkPhysicalDeviceMemoryProperties* memory = nullptr;
  vmaGetMemoryProperties(allocator, &memory);
  return *memory;
}

uint32_t heap_index(VmaAllocator allocator, uint32_t type) {
  return std::span(memory_of(allocator).memoryTypes)[type].heapIndex;
}

uint64_t room_beside(VmaAllocator allocator, uint32_t type) {
  const VkMemoryHeap& heap =
      std::span(memory_of(allocator).memoryHeaps)[heap_index(allocator, type)];
  return std::min(kMostBytes, heap.size / kShareOfHeap);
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
  Heap& heap = heap_of(info.memoryType);
  shrink(heap, room - info.size);
  heap.spares.push_back({allocation, info});
  heap.bytes += info.size;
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
  Heap& heap = heap_of(type);
  const auto found = std::ranges::find_if(heap.spares, [&](const Spare& spare) {
    const VmaAllocationInfo& info = spare.info;
    return info.memoryType == type && (info.pMappedData != nullptr) == is_mapped &&
           info.offset % needs.alignment == 0 && info.size >= needs.size &&
           info.size <= needs.size + needs.size / 8;
  });
  if (found == heap.spares.end()) {
    return nullptr;
  }
  const Spare spare = *found;
  heap.spares.erase(found);
  heap.bytes -= spare.info.size;
  return spare.allocation;
}

void SpareMemory::release() {
  const std::scoped_lock lock(mutex_);
  for (Heap& heap : heaps_) {
    shrink(heap, 0);
  }
}

uint64_t SpareMemory::bytes_in_use() const {
  const std::scoped_lock lock(mutex_);
  VmaTotalStatistics statistics{};
  vmaCalculateStatistics(allocator_, &statistics);
  return std::ranges::fold_left(heaps_, statistics.total.statistics.allocationBytes,
                                [](uint64_t rest, const Heap& heap) { return rest - heap.bytes; });
}

SpareMemory::Heap& SpareMemory::heap_of(uint32_t type) {
  return heaps_.at(heap_index(allocator_, type));
}

void SpareMemory::shrink(Heap& heap, uint64_t most) {
  for (; heap.bytes > most; heap.spares.pop_front()) {
    vmaFreeMemory(allocator_, heap.spares.front().allocation);
    heap.bytes -= heap.spares.front().info.size;
  }
}

}  // namespace vkops::vk
