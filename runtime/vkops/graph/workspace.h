#pragma once

#include <optional>
#include <vector>

#include "vkops/graph/arena.h"
#include "vkops/graph/plan.h"
#include "vkops/tensor/tensor.h"

namespace vkops {

/// The device memory of a plan's tensors. It outlives plans, so a resize reuses it.
class Workspace {
 public:
  explicit Workspace(Device& device) : device_(device) {}

  /// Gives a tensor to each slot that a step uses.
  void assign(const Plan& plan);

  /// The slot's tensor. The range of a buffer includes its guard, so that stray writes land there.
  vk::Resource resource(uint32_t slot) const { return resources_[slot]; }
  /// The regions after the buffer tensors, which no kernel may write. Empty unless poisoning.
  const std::vector<vk::BufferRange>& guards() const { return guards_; }
  const std::vector<vk::Buffer>& buffers() const { return buffers_; }
  /// The bytes that the current plan takes.
  uint64_t bytes() const { return bytes_; }
  uint64_t peak_live_bytes() const { return peak_bytes(leases_); }
  size_t first_step(uint32_t slot) const { return first_steps_[slot]; }

 private:
  struct Requests {
    std::vector<uint32_t> slots;
    std::vector<Lease> leases;
  };

  void assign_buffers(const Plan& plan, Requests& requests);
  void assign_images(const Plan& plan, Requests& requests);

  Device& device_;
  std::vector<vk::Buffer> buffers_;
  std::vector<vk::Memory> image_memory_;
  std::vector<std::optional<Tensor>> tensors_;
  std::vector<vk::Resource> resources_;
  std::vector<vk::BufferRange> guards_;
  std::vector<size_t> first_steps_;
  std::vector<Lease> leases_;
  uint64_t bytes_ = 0;
};

}  // namespace vkops
