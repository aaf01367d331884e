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
  const VkBufferCreateInfo info = vulkan::BufferCreateInfo(
      {}, size,
      Usage::eStorageBuffer | Usage::eUniformBuffer | Usage::eTransferSrc | Usage::eTransferDst);
  VmaAllocationCreateInfo wanted{};
  wanted.preferredFlags = VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT;
  if (residence != Residence::Device) {
    wanted.flags = VMA_ALLOCATION_CREATE_MAPPED_BIT;
    wanted.requiredFlags =
        VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
  }
  if (residence == Residence::Host) {
    wanted.preferredFlags = VK_MEMORY_PROPERTY_HOST_CACHED_BIT;
  }
  Context& context = device.context();
  VkBuffer buffer = nullptr;
  VmaAllocation allocation = nullptr;
  VmaAllocationInfo placed{};
  context.attempt(concat("allocating ", size, " bytes"), [&] {
    check(vmaCreateBuffer(context.allocator.get(), &info, &wanted, &buffer, &allocation, &placed));
  });
  allocation_ = own(context, allocation);
  buffer_ = own(context, vulkan::Buffer(buffer));
  mapped_ = static_cast<std::byte*>(placed.pMappedData);
}

Memory::Memory(Device& device, const MemoryNeeds& needs) {
  const VkMemoryRequirements requirements{needs.size, needs.alignment, needs.types};
  VmaAllocationCreateInfo wanted{};
  wanted.preferredFlags = VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT;
  Context& context = device.context();
  VmaAllocation allocation = nullptr;
  VmaAllocationInfo placed{};
  context.attempt(concat("allocating ", needs.size, " bytes"), [&] {
    check(vmaAllocateMemory(context.allocator.get(), &requirements, &wanted, &allocation, &placed));
  });
  allocation_ = own(context, allocation);
  offers_ = {needs.size, needs.alignment, 1U << placed.memoryType};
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
  image_ = own(context, context.attempt("creating an image",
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
  context.attempt("binding an image", [&] {
    check(vmaBindImageMemory2(context.allocator.get(),
                              std::bit_cast<VmaAllocation>(memory.handle()), offset, image,
                              nullptr));
  });
  const vulkan::ImageViewCreateInfo info(
      {}, image, shape_.is_3d ? vulkan::ImageViewType::e3D : vulkan::ImageViewType::e2D,
      texel_format(shape_), {}, kWholeImage);
  view_ = own(context, context.attempt("creating an image view",
                                       [&] { return context.device->createImageView(info); }));
}

}  // namespace vkops::vk
