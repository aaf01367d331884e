#include "vkops/tensor/tensor.h"

#include <utility>

namespace vkops {

Tensor::Tensor(Device& device, const Geometry& geometry) : geometry_(geometry) {
  if (geometry.is_buffer()) {
    storage_.emplace<vk::Buffer>(device, geometry.bytes(), vk::Residence::Device);
  } else {
    storage_.emplace<vk::Image>(device, image_shape(geometry)).allocate();
  }
}

Tensor::Tensor(const Geometry& geometry, const vk::BufferRange& range)
    : geometry_(geometry), storage_(range) {}

Tensor::Tensor(const Geometry& geometry, vk::Image image)
    : geometry_(geometry), storage_(std::move(image)) {}

vk::Resource Tensor::resource() const {
  if (const auto* image = std::get_if<vk::Image>(&storage_)) {
    return {.image = image};
  }
  const auto* own = std::get_if<vk::Buffer>(&storage_);
  return {.range = own != nullptr ? own->range() : std::get<vk::BufferRange>(storage_)};
}

vk::ImageShape image_shape(const Geometry& geometry) {
  const auto [width, height, depth] = geometry.extent;
  const int64_t texels = geometry.texels_per_quad();
  return {.is_3d = geometry.placement.storage == Storage::Texture3d,
          .extent = {static_cast<uint32_t>(width * texels), static_cast<uint32_t>(height),
                     static_cast<uint32_t>(depth)},
          .channel_bytes = static_cast<uint32_t>(element_size(geometry.dtype) / texels)};
}

}  // namespace vkops
