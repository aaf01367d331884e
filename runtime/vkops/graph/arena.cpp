#include "vkops/graph/arena.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace vkops {
namespace {

struct Tenant {
  uint64_t offset;
  const Lease* lease;
};

// `tenants` is sorted by offset.
uint64_t lowest_free_offset(const std::vector<Tenant>& tenants, const Lease& lease) {
  uint64_t offset = 0;
  for (const auto& [start, other] : tenants) {
    if (other->last_step < lease.first_step || lease.last_step < other->first_step) {
      continue;
    }
    if (offset + lease.size <= start) {
      break;
    }
    const uint64_t end = start + other->size;
    offset = std::max(offset, (end + lease.alignment - 1) / lease.alignment * lease.alignment);
  }
  return offset;
}

}  // namespace

// Largest first: the small leases then fill the gaps, which stays close to the peak of live bytes.
ArenaLayout lay_out(std::span<const Lease> leases, uint64_t block_limit) {
  std::vector<size_t> order(leases.size());
  std::ranges::iota(order, 0);
  std::ranges::stable_sort(order, std::greater(), [&](size_t i) { return leases[i].size; });

  ArenaLayout layout{std::vector<ArenaLayout::Place>(leases.size()), {}};
  std::vector<std::vector<Tenant>> blocks;
  for (const size_t i : order) {
    const Lease& lease = leases[i];
    for (size_t block = 0;; ++block) {
      if (block == blocks.size()) {
        blocks.emplace_back();
        layout.block_sizes.push_back(0);
      }
      std::vector<Tenant>& tenants = blocks[block];
      const uint64_t offset = lowest_free_offset(tenants, lease);
      if (offset == 0 || offset + lease.size <= block_limit) {
        tenants.insert(std::ranges::upper_bound(tenants, offset, {}, &Tenant::offset),
                       {offset, &lease});
        layout.places[i] = {block, offset};
        layout.block_sizes[block] = std::max(layout.block_sizes[block], offset + lease.size);
        break;
      }
    }
  }
  return layout;
}

uint64_t peak_bytes(std::span<const Lease> leases) {
  std::map<size_t, int64_t> changes;
  for (const Lease& lease : leases) {
    changes[lease.first_step] += static_cast<int64_t>(lease.size);
    changes[lease.last_step + 1] -= static_cast<int64_t>(lease.size);
  }
  int64_t live = 0;
  int64_t peak = 0;
  for (const auto& [step, change] : changes) {
    peak = std::max(peak, live += change);
  }
  return peak;
}

}  // namespace vkops
