#include "vkops/vk/descriptor_sets.h"

#include <array>
#include <ranges>

namespace vkops::vk {
namespace {

constexpr uint32_t kFirstPoolSets = 8;
constexpr uint32_t kDescriptorsPerSet = 8;
constexpr size_t kMostPoolsToKeep = 5;

}  // namespace

vulkan::DescriptorSet DescriptorSets::take(vulkan::Device device, const PipelineLayout& layout) {
  Shelf& shelf = shelves_[&layout];
  if (shelf.taken == shelf.sets.size()) {
    shelf.sets.push_back(allocate(device, layout));
  }
  return shelf.sets[shelf.taken++];
}

void DescriptorSets::rewind() {
  for (Shelf& shelf : shelves_ | std::views::values) {
    shelf.taken = 0;
  }
}

bool DescriptorSets::are_many() const { return pools_.size() > kMostPoolsToKeep; }

vulkan::DescriptorSet DescriptorSets::allocate(vulkan::Device device,
                                               const PipelineLayout& layout) {
  const auto cost = static_cast<uint32_t>(1 + (layout.descriptors.size() - 1) / kDescriptorsPerSet);
  if (room_ < cost) {
    using Type = vulkan::DescriptorType;
    const uint32_t sets = (kFirstPoolSets * cost) << pools_.size();
    const uint32_t count = sets * kDescriptorsPerSet;
    const std::array<vulkan::DescriptorPoolSize, 4> sizes{{{Type::eUniformBuffer, sets},
                                                           {Type::eStorageBuffer, count},
                                                           {Type::eSampledImage, count},
                                                           {Type::eStorageImage, count}}};
    pools_.push_back(device.createDescriptorPoolUnique({{}, sets, sizes}));
    room_ = sets;
  }
  room_ -= cost;
  return device.allocateDescriptorSets({*pools_.back(), *layout.set}).front();
}

}  // namespace vkops::vk
