// Host memory through which tensors reach the device and come back.
#pragma once

#include <cstdint>

#include "vkops/base/host_view.h"
#include "vkops/tensor/tensor.h"
#include "vkops/vk/memory.h"

namespace vkops {

/// Row-major elements of its own dtype. It is sized by the host's element count, rounded up to a
/// 32-bit word, and never by the padded size on the device.
class StagingBuffer {
 public:
  StagingBuffer(Device& device, Dtype dtype, int64_t count,
                vk::Residence residence = vk::Residence::Host);

  Dtype dtype() const { return dtype_; }
  uint64_t allocated_bytes() const { return buffer_.size(); }
  std::byte* data() const { return buffer_.mapped().data(); }
  /// The bytes of the first `count` elements.
  vk::BufferRange range(int64_t count) const;

 private:
  Dtype dtype_;
  vk::Buffer buffer_;
};

/// Copies `source` into a buffer tensor of its dtype, in chunks of at most `chunk_bytes`.
/// Returns the bytes of staging memory that it allocated.
uint64_t upload_in_chunks(Device& device, const HostSource& source, const Tensor& tensor,
                          uint64_t chunk_bytes);

}  // namespace vkops
