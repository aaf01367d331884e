#include "vkops/graph/workspace.h"

#include <algorithm>
#include <utility>

#include "vkops/tensor/staging.h"

namespace vkops {
namespace {

constexpr uint64_t kGuardBytes = 256;
// Wide loads are fastest from the start of a cache line.
constexpr uint64_t kMinAlignment = 256;

std::vector<std::optional<Lease>> lifetimes(const Plan& plan) {
  const bool reuses = plan.options.reuse_memory && !plan.options.poison;
  std::vector<std::optional<Lease>> leases(plan.slots.size());
  for (size_t step = 0; step < plan.steps.size(); ++step) {
    for (const Use& use : plan.steps[step].uses) {
      const size_t first = leases[use.slot].value_or(Lease{0, 0, step, step}).first_step;
      leases[use.slot] = Lease{0, 0, first, reuses ? step : plan.steps.size()};
    }
  }
  return leases;
}

// Where a tiny input or output can stay in its staging buffer: a copy and its barrier take longer
// than a few workgroups' trips over the bus. Poison needs a guard, for which there is no room.
std::vector<std::optional<vk::BufferRange>> staging_homes(const Plan& plan) {
  constexpr uint64_t kMostBytes = 4096;
  constexpr uint64_t kMostGroups = 8;
  std::vector<std::optional<vk::BufferRange>> homes(plan.slots.size());
  std::vector<uint64_t> groups(plan.slots.size());
  for (const Step& step : plan.steps) {
    for (const auto& [slot, access] : step.uses) {
      const Geometry& geometry = plan.slots[slot].geometry;
      if (step.staging == nullptr) {
        const auto [x, y, z] = step.groups;
        // Not every bus has the atomics with which kernels update, or write a part of a word.
        const bool may_use_atomics = access == Access::ReadWrite ||
                                     (access == Access::Write && element_size(geometry.dtype) < 4);
        groups[slot] += may_use_atomics ? kMostGroups + 1 : uint64_t{x} * y * z;
      } else if (!homes[slot] &&
                 geometry.bytes() <= std::min(step.staging->allocated_bytes(), kMostBytes)) {
        homes[slot] = step.staging->range(4 * geometry.quads());
      }
    }
  }
  for (size_t slot = 0; slot < homes.size(); ++slot) {
    if (plan.options.poison || groups[slot] > kMostGroups) {
      homes[slot].reset();
    }
  }
  return homes;
}

}  // namespace

void Workspace::assign(const Plan& plan) {
  tensors_.clear();
  tensors_.resize(plan.slots.size());
  resources_.assign(plan.slots.size(), {});
  first_steps_.assign(plan.slots.size(), 0);
  guards_.clear();
  bytes_ = 0;
  Requests buffers;
  Requests images;
  const auto leases = lifetimes(plan);
  const auto homes = staging_homes(plan);
  for (uint32_t slot = 0; slot < plan.slots.size(); ++slot) {
    const auto& [geometry, constant] = plan.slots[slot];
    first_steps_[slot] = leases[slot].value_or(Lease{}).first_step;
    if (constant != nullptr) {
      resources_[slot] = constant->resource();
    } else if (const auto& home = homes[slot]) {
      resources_[slot] = {*home};
    } else if (const auto& lease = leases[slot]) {
      Requests& requests = geometry.is_buffer() ? buffers : images;
      requests.slots.push_back(slot);
      requests.leases.push_back(*lease);
    }
  }
  assign_buffers(plan, buffers);
  assign_images(plan, images);
  leases_ = std::move(buffers.leases);
  leases_.insert(leases_.end(), images.leases.begin(), images.leases.end());
}

void Workspace::assign_buffers(const Plan& plan, Requests& requests) {
  const Limits& limits = plan.policy.limits;
  for (size_t i = 0; i < requests.slots.size(); ++i) {
    const uint64_t bytes = plan.slots[requests.slots[i]].geometry.bytes();
    const bool guarded = plan.options.poison && bytes + kGuardBytes <= limits.buffer_bytes;
    requests.leases[i].size = bytes + (guarded ? kGuardBytes : 0);
    requests.leases[i].alignment = std::max(kMinAlignment, device_.capabilities().offset_alignment);
  }
  const auto [places, block_sizes] = lay_out(requests.leases, limits.allocation_bytes);
  buffers_.resize(block_sizes.size());
  for (size_t block = 0; block < block_sizes.size(); ++block) {
    if (buffers_[block].size() < block_sizes[block]) {
      buffers_[block] = {};
      buffers_[block] = vk::Buffer(device_, block_sizes[block], vk::Residence::Device);
    }
    bytes_ += block_sizes[block];
  }
  for (size_t i = 0; i < requests.slots.size(); ++i) {
    const uint32_t slot = requests.slots[i];
    const Geometry& geometry = plan.slots[slot].geometry;
    const vk::BufferRange range =
        buffers_[places[i].block].range().slice(places[i].offset, requests.leases[i].size);
    resources_[slot] = tensors_[slot].emplace(geometry, range).resource();
    if (range.size > geometry.bytes()) {
      guards_.push_back(range.slice(geometry.bytes(), kGuardBytes));
    }
  }
}

void Workspace::assign_images(const Plan& plan, Requests& requests) {
  std::vector<vk::Image> images;
  vk::MemoryNeeds common;
  for (size_t i = 0; i < requests.slots.size(); ++i) {
    const vk::MemoryNeeds needs =
        images.emplace_back(device_, image_shape(plan.slots[requests.slots[i]].geometry)).needs();
    requests.leases[i].size = needs.size;
    requests.leases[i].alignment = needs.alignment;
    common = {0, std::max(common.alignment, needs.alignment), common.types & needs.types};
  }
  const auto [places, block_sizes] = lay_out(requests.leases, plan.policy.limits.allocation_bytes);
  image_memory_.resize(block_sizes.size());
  for (size_t block = 0; block < block_sizes.size(); ++block) {
    common.size = block_sizes[block];
    if (!image_memory_[block].satisfies(common)) {
      image_memory_[block] = {};
      image_memory_[block] = vk::Memory(device_, common);
    }
    bytes_ += block_sizes[block];
  }
  for (size_t i = 0; i < requests.slots.size(); ++i) {
    const uint32_t slot = requests.slots[i];
    images[i].bind(image_memory_[places[i].block], places[i].offset);
    resources_[slot] =
        tensors_[slot].emplace(plan.slots[slot].geometry, std::move(images[i])).resource();
  }
}

}  // namespace vkops
