#include <unistd.h>

#include <filesystem>
#include <fstream>

#include "unit/fixture.h"
#include "vkops/vk/commands.h"

namespace vkops::test {
namespace {

using Devices = OnDevice;

TEST(SpareMemory, ServesOneLaterBufferOfItsKindAndAboutItsSize) {
  constexpr uint64_t kSize = 4 << 20;
  constexpr uint64_t kLess = kSize - (1 << 16);
  Device device;
  const auto taken_by = [&](uint64_t size, vk::Residence residence) {
    const vk::Buffer buffer(device, size, residence);
    return device.allocated_bytes();
  };
  EXPECT_EQ(taken_by(kSize, vk::Residence::Host), kSize);
  EXPECT_EQ(device.allocated_bytes(), 0);
  EXPECT_EQ(taken_by(kLess, vk::Residence::Device), kLess);
  EXPECT_EQ(taken_by(kSize / 2, vk::Residence::Host), kSize / 2);
  EXPECT_EQ(taken_by(2 * kSize, vk::Residence::Host), 2 * kSize);

  const vk::Buffer reusing(device, kLess, vk::Residence::Host);
  EXPECT_EQ(reusing.mapped().size(), kLess);
  EXPECT_EQ(taken_by(kLess, vk::Residence::Host), kSize + kLess);
}

TEST(Policy, ProfilesMaskFeaturesAndOnlyLowerLimits) {
  const Capabilities strong{
      .name = "",
      .driver = "",
      .features = kInt64 | kSubgroup,
      .limits = {1U << 31, 1U << 31, 32768, 1024, 99, 99, 1024, 49152, {1U << 30, 65535, 65535}}};
  EXPECT_EQ(choose_policy(strong, Profile::Native).features, kInt64 | kSubgroup);
  EXPECT_EQ(choose_policy(strong, Profile::Phone).features, kSubgroup);
  EXPECT_EQ(choose_policy(strong, Profile::Phone).limits.image_3d, 1024);
  const Policy minimum = choose_policy(strong, Profile::Minimum);
  EXPECT_EQ(minimum.features, 0);
  EXPECT_EQ(minimum.limits.workgroup, 128);
  EXPECT_EQ(minimum.limits.storage_buffers, 4);
  EXPECT_EQ(minimum.limits.groups[0], 65535);
}

TEST_F(Devices, AnUnknownNameListsTheDevices) {
  EXPECT_TRUE(throws<DeviceError>(device().capabilities().name,
                                  [] { const Device none({.name = "no such GPU"}); }));
}

TEST_F(Devices, SynchronizationValidationIsOn) {
  const vk::Buffer buffer(device(), 64, vk::Residence::Device);
  vk::Commands commands(device());
  commands.fill(buffer.range(), 1);
  commands.fill(buffer.range(), 2);
  EXPECT_TRUE(join(device().take_validation_messages()).contains("WRITE_AFTER_WRITE"));
}

TEST(PipelineCache, ADamagedOrForeignFileIsIgnoredAndReplaced) {
  const std::string path = concat(testing::TempDir(), "vkops-pipelines-", getpid());
  const auto run = [&] {
    Device cached({.validate = true, .pipeline_cache = path});
    Graph graph(cached);
    const Value result =
        ops::relu(graph, graph.constant({ramp(3, -1).data(), Dtype::Float32, {3}}));
    graph.output(result);
    graph.execute();
    EXPECT_EQ(read(graph, result), (std::vector<float>{0, 0, 1}));
    EXPECT_EQ(join(cached.take_validation_messages()), "");
  };
  const auto header = [&] {
    std::string line;
    std::getline(std::ifstream(path), line);
    return line.substr(0, line.rfind(' '));
  };
  run();
  const std::string good = header();
  EXPECT_TRUE(good.starts_with("vkops pipelines"));
  for (const std::string& damaged :
       {std::string("vkops pipelines 1 2 3\nforeign"), good + " 0\ncut", std::string()}) {
    std::ofstream(path) << damaged;
    run();
    EXPECT_EQ(header(), good);
    EXPECT_GT(std::filesystem::file_size(path), good.size() + 32);
  }
  std::filesystem::remove(path);
}

}  // namespace
}  // namespace vkops::test
