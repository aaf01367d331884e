#include "vkops/vk/memory.h"

#include "vkops/base/text.h"
#include "vkops/vk/context.h"

namespace vkops::vk {
namespace {

UniqueHandle own(Context& context, VmaAllocation allocation) {
  return {context, std::bit_cast<Handle>(allocation), [](Context& owner, Handle handle) {
            vmaFreeMemory(owner.allocator.get(), std::bit_cast<VmaAllocation>(handle));
          }};
}

template <typename Object>
UniqueHandle own(Context& context, Object object) {
  return {context, std::bit_cast<Handle>(object), [](Context& owner, Handle handle) {
            owner.device->destroy(std::bit_cast<Object>(handle));
          }};
}

// Spare memory is given up before an allocation fails, or settles for a slower type.
template <typename Allocate>
VmaAllocation allocate_or_release(Context& context, const VkMemoryRequirements& needs,
                                  const VmaAllocationCreateInfo& wanted, Allocate allocate) {
  VmaAllocation allocation = nullptr;
  context.create(concat("allocating ", needs.size, " bytes"), [&] {
    uint32_t type = 0;
    check(vmaFindMemoryTypeIndex(context.allocator.get(), needs.memoryTypeBits, &wanted, &type));
    VmaAllocationCreateInfo best = wanted;
    best.memoryTypeBits = 1U << type;
    if (allocate(&best, &allocation) != VK_SUCCESS) {
      context.spare_memory.release();
      check(allocate(&wanted, &allocation));
    }
  });
  return allocation;
}

VmaAllocationCreateInfo memory_for(Residence residence) {
  VmaAllocationCreateInfo wanted{};
  wanted.preferredFlags = residence == Residence::Host ? VK_MEMORY_PROPERTY_HOST_CACHED_BIT
                                                       : VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT;
  if (residence != Residence::Device) {
    wanted.flags = VMA_ALLOCATION_CREATE_MAPPED_BIT;
    wanted.requiredFlags =
        VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
  }
  return wanted;
}

VmaAllocationInfo place_of(Context& context, VmaAllocation allocation) {
  VmaAllocationInfo place{};
  vmaGetAllocationInfo(context.allocator.get(), allocation, &place);
  return place;
}

vulkan::Format texel_format(const ImageShape& shape) {
  return shape.channel_bytes == 1   ? vulkan::Format::eR8G8B8A8Uint
         : shape.channel_bytes == 2 ? vulkan::Format::eR16G16B16A16Uint
                                    : vulkan::Format::eR32G32B32A32Uint;
}

}  // namespace

Buffer::Buffer(Device& device, uint64_t size, Residence residence) : size_(size) {
  if (size == 0) {
    return;
  }
  using Usage = vulkan::BufferUsageFlagBits;
  const vulkan::BufferCreateInfo info(
      {}, size,
      Usage::eStorageBuffer | Usage::eUniformBuffer | Usage::eTransferSrc | Usage::eTransferDst);
  Context& context = device.context();
  const vulkan::Buffer buffer = context.create(concat("allocating ", size, " bytes"),
                                               [&] { return context.device->createBuffer(info); });
  buffer_ = own(context, buffer);

  VmaAllocationCreateInfo wanted = memory_for(residence);
  wanted.flags |= VMA_ALLOCATION_CREATE_CAN_ALIAS_BIT;  // it may outlive this buffer
  const VkMemoryRequirements needs = context.device->getBufferMemoryRequirements(buffer);
  VmaAllocation allocation = context.spare_memory.take(needs, wanted);
  if (allocation == nullptr) {
    allocation = allocate_or_release(context, needs, wanted, [&](auto* kind, auto* made) {
      return vmaAllocateMemoryForBuffer(context.allocator.get(), buffer, kind, made, nullptr);
    });
  }
  allocation_ = {context, std::bit_cast<Handle>(allocation), [](Context& owner, Handle handle) {
                   owner.spare_memory.keep(std::bit_cast<VmaAllocation>(handle));
                 }};
  context.create("binding a buffer",
                 [&] { check(vmaBindBufferMemory(context.allocator.get(), allocation, buffer)); });
  mapped_ = static_cast<std::byte*>(place_of(context, allocation).pMappedData);
}

Memory::Memory(Device& device, const MemoryNeeds& needs) {
  const VkMemoryRequirements requirements{needs.size, needs.alignment, needs.types};
  const VmaAllocationCreateInfo wanted = memory_for(Residence::Device);
  Context& context = device.context();
  VmaAllocation allocation =
      allocate_or_release(context, requirements, wanted, [&](auto* kind, auto* made) {
        return vmaAllocateMemory(context.allocator.get(), &requirements, kind, made, nullptr);
      });
  allocation_ = own(context, allocation);
  offers_ = {needs.size, needs.alignment, 1U << place_of(context, allocation).memoryType};
}

bool Memory::satisfies(const MemoryNeeds& needs) const {
  return offers_.size >= needs.size && offers_.alignment >= needs.alignment &&
         (offers_.types & needs.types) != 0;
}

Image::Image(Device& device, const ImageShape& shape) : device_(&device), shape_(shape) {
  using Usage = vulkan::ImageUsageFlagBits;
  const vulkan::ImageCreateInfo info(
      {}, shape.is_3d ? vulkan::ImageType::e3D : vulkan::ImageType::e2D, texel_format(shape),
      {shape.extent[0], shape.extent[1], shape.extent[2]}, 1, 1, vulkan::SampleCountFlagBits::e1,
      vulkan::ImageTiling::eOptimal, Usage::eStorage | Usage::eSampled | Usage::eTransferDst);
  Context& context = device.context();
  image_ = own(context, context.create("creating an image",
                                       [&] { return context.device->createImage(info); }));
}

MemoryNeeds Image::needs() const {
  const auto needs =
      device_->context().device->getImageMemoryRequirements(std::bit_cast<vulkan::Image>(handle()));
  return {needs.size, needs.alignment, needs.memoryTypeBits};
}

void Image::allocate() {
  own_memory_ = Memory(*device_, needs());
  bind(own_memory_, 0);
}

void Image::bind(const Memory& memory, uint64_t offset) {
  Context& context = device_->context();
  const auto image = std::bit_cast<vulkan::Image>(handle());
  context.create("binding an image", [&] {
    check(vmaBindImageMemory2(context.allocator.get(),
                              std::bit_cast<VmaAllocation>(memory.handle()), offset, image,
                              nullptr));
  });
  const vulkan::ImageViewCreateInfo info(
      {}, image, shape_.is_3d ? vulkan::ImageViewType::e3D : vulkan::ImageViewType::e2D,
      texel_format(shape_), {}, kWholeImage);
  view_ = own(context, context.create("creating an image view",
                                      [&] { return context.device->createImageView(info); }));
}

}  // namespace vkops::vk
