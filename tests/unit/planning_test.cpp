// The parts of planning that need no device.
#include <gtest/gtest.h>

#include "harness/choices.h"
#include "vkops/graph/arena.h"
#include "vkops/graph/hazards.h"
#include "vkops/graph/params.h"

namespace vkops::test {
namespace {

TEST(Arena, LeasesThatAreLiveTogetherNeverOverlap) {
  Random random(7);
  for (int round = 0; round < 100; ++round) {
    std::vector<Lease> leases(30);
    for (Lease& lease : leases) {
      const auto first = static_cast<size_t>(random.below(20));
      lease = {static_cast<uint64_t>(1 + random.below(900)), 1U << random.below(7), first,
               first + random.below(6)};
    }
    const auto [places, blocks] = lay_out(leases, 2048);
    for (size_t i = 0; i < leases.size(); ++i) {
      ASSERT_EQ(places[i].offset % leases[i].alignment, 0);
      ASSERT_LE(places[i].offset + leases[i].size,
                std::min<uint64_t>(blocks[places[i].block], 2048));
      for (size_t j = 0; j < i; ++j) {
        ASSERT_TRUE(leases[i].last_step < leases[j].first_step ||
                    leases[j].last_step < leases[i].first_step ||
                    places[i].block != places[j].block ||
                    places[i].offset + leases[i].size <= places[j].offset ||
                    places[j].offset + leases[j].size <= places[i].offset);
      }
    }
  }
}

TEST(Hazards, OnlyOverlapWithAWriteNeedsABarrier) {
  Hazards hazards;
  const auto touch = [&](uint64_t offset, bool writes) {
    return hazards.add(vk::kCompute, std::array{Hazards::Touch{{{1, offset, 16}}, writes}}) != 0;
  };
  EXPECT_FALSE(touch(0, false));
  EXPECT_FALSE(touch(8, false));
  EXPECT_FALSE(touch(24, true));
  EXPECT_TRUE(touch(39, false));  // read after write
  EXPECT_FALSE(touch(0, true));   // the barrier settled the first reads
  EXPECT_TRUE(touch(40, true));   // write after read
  EXPECT_TRUE(touch(40, true));   // write after write
}

TEST(Params, ADivisorDividesExactlyBelowTwoToThe31) {
  Random random(3);
  for (int round = 0; round < 20000; ++round) {
    const int64_t divisor = 1 + (random.below(INT32_MAX) >> random.below(31));
    ParamWriter writer;
    writer.put(Divisor(divisor));
    const auto& words = writer.words();
    const int64_t multiple = INT32_MAX / divisor * divisor;
    for (const uint64_t n : {int64_t{INT32_MAX}, multiple, multiple - 1, random.below(INT32_MAX)}) {
      ASSERT_EQ(static_cast<uint32_t>((n * words[1] >> 32) + n) >> words[2], n / divisor);
    }
  }
}

TEST(Strided, CollapsingKeepsEveryPosition) {
  Random random(5);
  for (int round = 0; round < 500; ++round) {
    Strided map(
        Sizes{1 + random.below(3), 1 + random.below(4), 1 + random.below(3), 1 + random.below(4)});
    map.strides[random.below(4)] *= random.below(4) - 1;
    map.offset = random.below(9);
    for (int64_t element = 0; element < numel(map.sizes); ++element) {
      ASSERT_EQ(map.collapsed().locate(element), map.locate(element));
    }
  }
}

}  // namespace
}  // namespace vkops::test
