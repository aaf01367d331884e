#include <cmath>
#include <cstring>
#include <type_traits>

#include "harness/choices.h"
#include "harness/portable/host_tensor.h"
#include "unit/fixture.h"

namespace vkops::test {
namespace {

using Staging = OnDevice;

static_assert(std::is_move_constructible_v<Tensor> && !std::is_copy_constructible_v<Tensor>);

HostTensor random_bits(const Sizes& sizes, Dtype dtype) {
  HostTensor tensor(
      {sizes, dtype, is_quantized(dtype) ? std::optional(Quantization{0.25, 3}) : std::nullopt});
  Random random(1);
  for (std::byte& byte : tensor.bytes) {
    byte = static_cast<std::byte>(random.below(dtype == Dtype::Bool ? 2 : 256));
  }
  return tensor;
}

TEST_F(Staging, EveryBitPatternComesBackInEveryPlacementAndHostForm) {
  for (const Dtype dtype : kDtypes) {
    for (size_t i = 0; i < 9; ++i) {
      HostTensor tensor = random_bits({2, 3, 11, 17}, dtype);
      tensor.form = kHostForms.at(i % 3);
      Graph graph(device(), {.placement = {kStorages.at(i / 3), kLayouts.at(i % 3)}});
      const Value input = graph.input(tensor.sizes, dtype, {.quantization = tensor.quantization});
      graph.output(input);
      graph.write(input, HostMemory(tensor).source());
      graph.execute();
      HostMemory back(tensor, kHostForms.at(i / 3));
      graph.read(input, back.destination());
      EXPECT_EQ(HostTensor(tensor, back.destination()).bytes, tensor.bytes) << to_text(dtype) << i;
      EXPECT_EQ(graph.info(input).quantization, tensor.quantization);
    }
  }
}

TEST(HostCopy, ThreadsShareALargeStridedTensorWithoutGapOrOverlap) {
  constexpr int64_t kRows = 1021;
  constexpr int64_t kColumns = 1031;
  const std::vector<float> values = ramp(kRows * kColumns);
  std::vector<float> transposed(values.size());
  auto* dense = reinterpret_cast<std::byte*>(transposed.data());
  const Sizes sizes{kColumns, kRows};
  gather({values.data(), Dtype::Float32, sizes, {1, kColumns}}, 0, std::ssize(values), dense);
  EXPECT_EQ(transposed.at(700 * kRows + 3), values.at(3 * kColumns + 700));
  std::vector<float> back(values.size(), -1);
  scatter(dense, {back.data(), Dtype::Float32, sizes, {1, kColumns}});
  EXPECT_TRUE(back == values);
}

TEST_F(Staging, IsSizedByTheHostsElementsAndNotByThePaddedTexture) {
  const Sizes sizes{1, 5, 7};  // 140 lanes when packed by channels
  const Placement padded{Storage::Texture3d, Layout::Channels};
  ASSERT_EQ(Geometry(sizes, Dtype::Int8, padded, device().policy().limits).bytes(), 140);
  Graph graph(device(), {.placement = padded, .narrow_64bit = true, .force_fp16 = true});
  for (const auto& [dtype, bytes] :
       {std::pair(Dtype::Int8, 36), {Dtype::Float32, 140}, {Dtype::Int64, 280}}) {
    const Value input = graph.input(sizes, dtype);
    EXPECT_EQ(graph.staging(input).dtype(), dtype);
    EXPECT_EQ(graph.staging(input).allocated_bytes(), bytes);
  }
  const Value output = ops::relu(graph, graph.constant({ramp(35).data(), Dtype::Float32, sizes}));
  graph.output(output);
  EXPECT_EQ(graph.staging(output).allocated_bytes(), 140);
  EXPECT_EQ(graph.stats().prepack_staging_bytes, 140);
}

TEST_F(Staging, PrepackingStreamsThroughBoundedMemory) {
  const std::vector<float> values = ramp(1001);
  Graph graph(device(), {.prepack_chunk_bytes = 256});
  const Value transposed = graph.constant({values.data(), Dtype::Float32, {13, 77}, {1, 13}});
  const Value original = ops::permute(graph, transposed, {1, 0});
  graph.output(original);
  graph.execute();
  EXPECT_EQ(read(graph, original), values);
  EXPECT_EQ(graph.stats().prepack_staging_bytes, 256);
}

template <typename Element>
std::vector<Element> narrowed(Device& device, std::vector<Element> values, Dtype dtype) {
  Graph graph(device, {.narrow_64bit = true, .force_fp16 = true});
  const Sizes sizes{2, std::ssize(values) / 2};
  const Value input = graph.input(sizes, dtype);
  graph.output(input);
  graph.write(input, {values.data(), dtype, sizes});
  graph.execute();
  return read<Element>(graph, input);
}

TEST_F(Staging, TheCopyNarrowsAndWidens) {
  const std::vector<int64_t> ends{INT32_MIN, INT32_MAX, -1, 70000};
  EXPECT_EQ(narrowed(device(), ends, Dtype::Int64), ends);
  EXPECT_EQ(narrowed<double>(device(), {0.1, -1e38, 1e-45, HUGE_VAL}, Dtype::Float64),
            (std::vector<double>{0.1F, -1e38F, 1e-45F, HUGE_VAL}));
  EXPECT_EQ(narrowed<float>(device(), {2049, 2051, 65519, 0x1p-24}, Dtype::Float32),
            (std::vector<float>{2048, 2052, 65504, 0x1p-24}));
}

TEST_F(Staging, AValueThatDoesNotFitIsAnErrorThatNamesTheElement) {
  EXPECT_TRUE(throws<InvalidArgument>("element [1, 0] is 2147483648, which does not fit int32", [] {
    narrowed<int64_t>(device(), {0, 0, 2147483648, -2147483649}, Dtype::Int64);
  }));
  EXPECT_TRUE(throws<InvalidArgument>("element [0, 1] is 1e+39, which does not fit float32", [] {
    narrowed<double>(device(), {0, 1e39, 0, 0}, Dtype::Float64);
  }));
  Graph graph(device(), {.placement = {Storage::Texture2d}, .force_fp16 = true});
  EXPECT_TRUE(throws<InvalidArgument>("element [2] is 65520, which does not fit float16", [&] {
    graph.constant({ramp(5, 65518).data(), Dtype::Float32, {5}});
  }));
}

TEST_F(Staging, CallersMayUseTheMappedMemoryInPlace) {
  Graph graph(device());
  const Value input = graph.input({3}, Dtype::Float32);
  const Value output = ops::mul(graph, input, 2);
  graph.output(output);
  std::memcpy(graph.staging(input).data(), ramp(3).data(), 12);
  graph.execute();
  EXPECT_EQ(load_element(Dtype::Float32, graph.staging(output).data() + 8).real(), 4);
}

}  // namespace
}  // namespace vkops::test
