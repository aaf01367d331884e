#include "vkops/kernels/indexing/bags.h"

#include <algorithm>

#include "vkops/families/indexing.h"
#include "vkops/kernels/creation.h"
#include "vkops/kernels/indexing/selection.h"

namespace vkops {
namespace {

using families::indexing::Bag;
using families::indexing::BagOrder;
using families::indexing::BagOwners;
using families::indexing::BagStarts;

enum Mode : uint8_t { kSum, kMean, kMaximum };

// Bags that are out of order could each span all the indices. Past this much work, the kernel waits
// for their check.
constexpr int64_t kMostUncheckedWork = 1 << 22;

void check_shapes(const Operand& weight, const Operand& indices, const Operand& offsets) {
  require(weight.rank() == 2, "weight has the shape ", weight.sizes, ", but its rank must be 2");
  require<OutsideTable>(indices.rank() == 1, "indices has the shape ", indices.sizes,
                        ", but its rank must be 1");
  require(offsets.rank() == 1, "offsets has the shape ", offsets.sizes, ", but its rank must be 1");
}

void check_mode(int64_t mode, const std::optional<Operand>& scales, const Operand& indices) {
  require(mode >= kSum && mode <= kMaximum, "mode is ", mode,
          ", but must be 0 (sum), 1 (mean) or 2 (max)");
  if (scales) {
    require(mode == kSum, "mode is ", mode, ", but per_sample_weights needs 0 (sum)");
    require(scales->sizes == indices.sizes, "per_sample_weights has the shape ", scales->sizes,
            ", but must have that of indices, ", indices.sizes);
  }
}

// If the bags wait for the check, they read a copy of the offsets that depends on it.
Operand checked_starts(const Call& call, const Operand& offsets, int64_t count, bool waits) {
  const Operand disorder =
      waits ? filled_buffer(call, 1, Dtype::Int32, 0) : call.scratch({0}, Dtype::Int32);
  call.dispatch(
      BagOrder{.indices = count}, {offsets, disorder},
      ceil_div(offsets.numel(), BagOrder::kWorkgroup),
      concat("offsets must start at 0, never fall, and stay within the ", count, " indices"));
  if (!waits) {
    return offsets;
  }
  Operand safe = call.scratch(offsets.sizes, Dtype::Int64);
  call.dispatch(BagStarts{}, {offsets, disorder, safe},
                ceil_div(offsets.numel(), BagStarts::kWorkgroup));
  return safe;
}

}  // namespace

Operands embedding_bag(Call& call, const Operand& weight, const Operand& indices,
                       const Operand& offsets, int64_t mode,
                       const std::optional<Operand>& per_sample_weights, bool include_last_offset,
                       int64_t padding_idx) {
  check_shapes(weight, indices, offsets);
  check_mode(mode, per_sample_weights, indices);
  const int64_t bags = offsets.numel() - (include_last_offset ? 1 : 0);
  require(bags >= 0, "offsets is empty, but include_last_offset needs at least one");
  const int64_t width = weight.size(1);
  const int64_t count = indices.numel();
  // ATen has a path of its own for these. It lists no owners, and alone stops at the last offset.
  const bool is_plain_sum = mode == kSum && padding_idx < 0;

  const int64_t used_starts = is_plain_sum ? offsets.numel() : bags;
  const int64_t quads = std::max<int64_t>(ceil_div(width, 4), 1);
  const Dtype integer = promote(indices.dtype, offsets.dtype);
  const DimIndex along{"indices", indices, weight.size(0), 1};

  const bool waits = bags > 1 && count > kMostUncheckedWork / bags / quads;
  const Operand starts = checked_starts(call, offsets, count, waits);
  const Operand owners = call.tensor({is_plain_sum ? 0 : count}, integer);
  call.dispatch(BagOwners{.bags = bags, .used_starts = used_starts, .indices = count},
                {offsets, owners}, ceil_div(owners.numel(), BagOwners::kWorkgroup));

  const Operand result = call.result({bags, width});
  const Operand sizes = call.tensor({bags}, integer);
  const Operand winners = call.tensor({mode == kMaximum ? bags : 0, width}, integer);
  call.dispatch(Bag{.mode = mode,
                    .has_scales = per_sample_weights.has_value(),
                    .whole_quads = width > 0 && width % 4 == 0,
                    .rows_in_flight = count > bags ? call.policy().loads_in_flight : 1,
                    .bags = bags,
                    .used_starts = used_starts,
                    .indices = count,
                    .width = width,
                    .quads = quads,
                    .padding = std::clamp<int64_t>(padding_idx, -1, INT32_MAX),
                    .size = along.size},
                {weight, indices, starts, per_sample_weights ? *per_sample_weights : call.unused(),
                 result, sizes, winners},
                ceil_div(bags * quads, Bag::kWorkgroup), along.fault());
  return {result, owners, sizes, mode == kMaximum ? winners : sizes};
}

}  // namespace vkops
