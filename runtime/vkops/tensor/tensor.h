#pragma once

#include <variant>

#include "vkops/tensor/geometry.h"
#include "vkops/vk/commands.h"
#include "vkops/vk/memory.h"

namespace vkops {

/// Elements on the device. A tensor is move-only, and holds its storage by value.
class Tensor {
 public:
  /// Allocates memory of the tensor's own.
  Tensor(Device& device, const Geometry& geometry);
  /// A buffer tensor in memory that is shared with others.
  Tensor(const Geometry& geometry, const vk::BufferRange& range);
  /// A texture tensor whose image is already bound.
  Tensor(const Geometry& geometry, vk::Image image);

  const Geometry& geometry() const { return geometry_; }
  vk::Resource resource() const;

 private:
  Geometry geometry_;
  std::variant<vk::Buffer, vk::BufferRange, vk::Image> storage_;
};

vk::ImageShape image_shape(const Geometry& geometry);

}  // namespace vkops
