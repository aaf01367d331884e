#include "vkops/tensor/staging.h"

#include <algorithm>

namespace vkops {

StagingBuffer::StagingBuffer(Device& device, Dtype dtype, int64_t count, vk::Residence residence)
    : dtype_(dtype),
      buffer_(device, round_up(count * static_cast<int64_t>(element_size(dtype)), 4), residence) {}

vk::BufferRange StagingBuffer::range(int64_t count) const {
  return buffer_.range().slice(0, count * element_size(dtype_));
}

uint64_t upload_in_chunks(Device& device, const HostSource& source, const Tensor& tensor,
                          uint64_t chunk_bytes) {
  const size_t size = element_size(source.dtype);
  const int64_t total = numel(source.sizes);
  const int64_t chunk = std::max<int64_t>(static_cast<int64_t>(chunk_bytes / size), 1);
  const StagingBuffer staging(device, source.dtype, std::min(total, chunk));
  for (int64_t first = 0; first < total; first += chunk) {
    const int64_t count = std::min(chunk, total - first);
    gather(source, first, count, staging.data());
    vk::Commands commands(device);
    commands.copy(staging.range(count), tensor.resource().range.slice(first * size, count * size));
    commands.barrier(vk::kTransfer, vk::kDeviceWork);
    commands.run();
  }
  return staging.allocated_bytes();
}

}  // namespace vkops
