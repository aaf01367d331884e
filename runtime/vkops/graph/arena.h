// Decides where tensors lie in shared memory. Nothing here calls Vulkan.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace vkops {

/// A need for memory from one step to another, both included.
struct Lease {
  uint64_t size;
  uint64_t alignment;
  size_t first_step;
  size_t last_step;
};

struct ArenaLayout {
  struct Place {
    size_t block;
    uint64_t offset;
  };
  std::vector<Place> places;  ///< one for each lease
  std::vector<uint64_t> block_sizes;
};

/// Places the leases in blocks of at most `block_limit` bytes, so that those that are live together
/// do not overlap. A larger lease gets a block of its own.
ArenaLayout lay_out(std::span<const Lease> leases, uint64_t block_limit);

/// The most bytes that are live in any one step. No layout can take fewer.
uint64_t peak_bytes(std::span<const Lease> leases);

}  // namespace vkops
