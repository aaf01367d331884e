#include "vkops/graph/params.h"

#include <algorithm>

#include "vkops/base/error.h"

namespace vkops {
namespace {

constexpr int64_t kMaxWalkRank = 2 * kMaxRank;

}  // namespace

void ParamWriter::put(int64_t value) {
  require<BeyondDevice>(value >= INT32_MIN && value <= UINT32_MAX, "the kernel parameter ", value,
                        " does not fit 32 bits");
  words_.push_back(static_cast<uint32_t>(value));
}

void ParamWriter::put(const std::array<int64_t, 4>& vector) {
  align();
  for (const int64_t value : vector) {
    put(value);
  }
}

void ParamWriter::put(Divisor divisor) { put_divisor(divisor.value, 0); }

// For n below 2^31, n / divisor is (high word of n * multiplier + n) >> shift.
void ParamWriter::put_divisor(int64_t divisor, int64_t extra) {
  require<BeyondDevice>(divisor <= INT32_MAX, "the size ", divisor, " does not fit 32 bits");
  const auto positive = static_cast<uint64_t>(std::max<int64_t>(divisor, 1));
  const auto shift = static_cast<int>(std::bit_width(positive - 1));
  const uint64_t multiplier = (((uint64_t{1} << shift) - positive) << 32) / positive + 1;
  put({static_cast<int64_t>(positive), static_cast<int64_t>(multiplier), shift, extra});
}

void ParamWriter::put(const Strided& map) {
  const Strided walk = map.collapsed();
  require<OutsideTable>(walk.rank() <= kMaxWalkRank, "the shape ", map.sizes, " has too many dims");
  put({walk.rank() - 1, walk.offset, walk.strides.front(), 0});
  for (int64_t dim = walk.rank() - 1; dim > 0; --dim) {
    put_divisor(walk.sizes[dim], walk.strides[dim]);
  }
  words_.resize(words_.size() + 4 * (kMaxWalkRank - walk.rank()));
}

}  // namespace vkops
