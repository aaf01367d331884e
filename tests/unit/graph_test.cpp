#include <thread>

#include "unit/fixture.h"

namespace vkops::test {
namespace {

using Graphs = OnDevice;

/// Sums relu(x) + x over the last dim.
struct Small {
  explicit Small(Device& device, const GraphOptions& options = {})
      : graph(device, options),
        input(graph.input({2, 4}, Dtype::Float32)),
        output(ops::sum(graph, ops::add(graph, ops::relu(graph, input), input), Sizes{-1})) {
    graph.output(output);
  }

  std::vector<float> run(const Sizes& sizes, float first) {
    graph.resize(input, sizes);
    write(graph, input, ramp(numel(sizes), first));
    graph.execute();
    return read(graph, output);
  }

  Graph graph;
  Value input;
  Value output;
};

TEST_F(Graphs, CommandsAreRecordedAgainOnlyWhenShapesChange) {
  Small small(device());
  EXPECT_EQ(small.run({2, 4}, 0), (std::vector<float>{12, 44}));
  EXPECT_EQ(small.run({2, 4}, -4), (std::vector<float>{-10, 12}));
  EXPECT_EQ(small.graph.stats().recordings, 1);
  EXPECT_EQ(small.run({3, 1}, 1), (std::vector<float>{2, 4, 6}));
  EXPECT_EQ(small.run({2, 4}, 0), (std::vector<float>{12, 44}));
  EXPECT_EQ(small.graph.stats().recordings, 3);
}

TEST_F(Graphs, IndependentOpsShareABarrier) {
  Graph graph(device(), {.reuse_memory = false});
  const Value input = graph.input({2048}, Dtype::Float32);
  for (const Value result :
       {ops::relu(graph, input), ops::gelu(graph, input), ops::mul(graph, input, input)}) {
    graph.output(result);
  }
  EXPECT_EQ(graph.stats().barriers, 2);  // after the upload, and before the downloads
}

TEST_F(Graphs, TinyTensorsStayInStagingMemory) {
  Graph graph(device());
  const Value input = graph.input({8}, Dtype::Float32);
  const Value output = ops::relu(graph, input);
  graph.output(output);
  graph.output(input);
  for (const float first : {-6.0F, -5.0F}) {
    write(graph, input, ramp(8, first));
    graph.execute();
    EXPECT_EQ(read(graph, output).back(), first + 7);
    EXPECT_EQ(read(graph, output).front(), 0);
    EXPECT_EQ(read(graph, input), ramp(8, first));
  }
  EXPECT_EQ(graph.stats().workspace_bytes, 0);
  EXPECT_EQ(graph.stats().barriers, 0);
}

TEST_F(Graphs, ATextureThatPassesOnePlaneKeepsEveryElement) {
  Policy policy = device().policy();
  policy.limits.image_3d = 21;
  Graph graph(device(), {.placement = {Storage::Texture3d}, .policy = policy});
  const Value input = graph.input({3, 4099}, Dtype::Float32);
  const Value output = ops::relu(graph, input);
  graph.output(output);
  const std::vector<float> values = ramp(graph.info(input).numel());
  write(graph, input, values);
  graph.execute();
  EXPECT_EQ(read(graph, output), values);
}

TEST_F(Graphs, AChainNeedsMemoryForTwoTensors) {
  Graph graph(device());
  Value value = graph.input({64, 64}, Dtype::Float32);
  for (int i = 0; i < 20; ++i) {
    value = ops::view(graph, ops::relu(graph, value), {i % 2 == 0 ? 16 : 64, -1});
  }
  graph.output(value);
  const GraphStats stats = graph.stats();
  EXPECT_EQ(stats.workspace_bytes, 2 * 16384);
  EXPECT_EQ(stats.variants.size(), 20) << "a reshape of a buffer costs no dispatch";
}

TEST_F(Graphs, ManyRunsAndResizesGrowNoMemory) {
  Small small(device(), {.placement = {Storage::Texture3d}});
  small.run({2, 4}, 0);
  const uint64_t before = device().allocated_bytes();
  for (int i = 0; i < 50; ++i) {
    small.run({1 + i % 2, 4}, 0);
  }
  EXPECT_EQ(device().allocated_bytes(), before);
}

TEST_F(Graphs, GraphsOfAnyLengthReuseOnlyTheDescriptorsOfThoseThatAreGone) {
  Small lasting(device());
  for (const int length : {3, 40, 2, 300, 9}) {
    Graph graph(device());
    const Value input = graph.input({2}, Dtype::Float32);
    Value sum = input;
    for (int terms = 1; terms < length; ++terms) {
      sum = ops::add(graph, sum, input);
    }
    graph.output(sum);
    write(graph, input, {1, -1});
    graph.prepare();
    EXPECT_EQ(lasting.run({2, 4}, 0), (std::vector<float>{12, 44}));
    graph.execute();
    const auto total = static_cast<float>(length);
    EXPECT_EQ(read(graph, sum), (std::vector{total, -total}));
  }
}

TEST_F(Graphs, SeparateGraphsRunFromSeparateThreads) {
  std::vector<std::jthread> threads;
  threads.reserve(4);
  for (int id = 0; id < 4; ++id) {
    threads.emplace_back([id] {
      for (int i = 0; i < 10; ++i) {
        const auto first = static_cast<float>(id * 100 + i);
        Small small(device(), {.placement = {kStorages.at(i % 3)}});
        EXPECT_EQ(small.run({1, 4}, first), std::vector<float>{8 * first + 12});
      }
    });
  }
}

TEST(Pipelines, AGraphKeepsThoseThatTheDeviceHasDropped) {
  Device device({.validate = true, .most_software_pipelines = 1});
  Small first(device);
  EXPECT_EQ(first.run({1, 4}, 0), std::vector<float>{12});
  EXPECT_EQ(Small(device, {.placement = {Storage::Texture2d}}).run({1, 4}, 1),
            std::vector<float>{20});
  EXPECT_EQ(first.run({1, 4}, 2), std::vector<float>{28});
  EXPECT_EQ(Small(device).run({1, 4}, 3), std::vector<float>{36});
  EXPECT_EQ(device.take_validation_messages(), std::vector<std::string>());
}

TEST_F(Graphs, AFailureAtAnyAllocationIsAnErrorThatLeaksNothing) {
  const auto work = [] {
    Small small(device(), {.placement = {Storage::Texture2d}});
    small.graph.constant({ramp(5).data(), Dtype::Float32, {5}});
    return small.run({2, 4}, 0);
  };
  work();
  const uint64_t before = device().allocated_bytes();
  for (const InjectedFailure failure :
       {InjectedFailure::OutOfMemory, InjectedFailure::DeviceLost}) {
    int64_t successes = 0;
    for (bool finished = false; !finished; ++successes) {
      device().inject_failure(failure, successes);
      try {
        EXPECT_EQ(work(), (std::vector<float>{12, 44}));
        finished = true;
      } catch (const OutOfMemory&) {
        EXPECT_EQ(failure, InjectedFailure::OutOfMemory);
      } catch (const DeviceLost&) {
        EXPECT_EQ(failure, InjectedFailure::DeviceLost);
      }
      EXPECT_EQ(device().allocated_bytes(), before);
    }
    EXPECT_GT(successes, 25);
  }
  device().inject_failure(InjectedFailure::OutOfMemory, -1);
}

TEST_F(Graphs, AGraphRecoversFromRunningOutOfMemory) {
  for (int64_t successes = 0; successes < 6; ++successes) {
    Small small(device());
    device().inject_failure(InjectedFailure::OutOfMemory, successes);
    EXPECT_THROW(small.run({2, 4}, 0), OutOfMemory);
    EXPECT_EQ(small.run({2, 4}, 0), (std::vector<float>{12, 44}));
  }
}

TEST_F(Graphs, BadCallsNameTheirCauseAndLeaveTheGraphUsable) {
  Small small(device());
  Graph& graph = small.graph;
  const Value x = small.input;
  const Value foreign = Graph(device()).input({1}, Dtype::Float32);
  EXPECT_TRUE(throws<InvalidArgument>("was not written", [&] { graph.execute(); }));
  EXPECT_TRUE(throws<InvalidArgument>(
      "aten.permute.default: dims has the value 2, but rank 2 allows -2 to 1",
      [&] { ops::permute(graph, x, {2, 0}); }));
  EXPECT_TRUE(throws<InvalidArgument>("'erf', but must be one of: none, tanh",
                                      [&] { ops::gelu(graph, x, "erf"); }));
  EXPECT_TRUE(
      throws<InvalidArgument>("other is missing", [&] { graph.call("aten.mul.Tensor", {x}); }));
  EXPECT_TRUE(throws<InvalidArgument>("not of this graph", [&] { ops::relu(graph, foreign); }));
  EXPECT_TRUE(
      throws<InvalidArgument>("more than the 8 elements", [&] { graph.resize(x, {3, 3}); }));
  EXPECT_TRUE(throws<InvalidArgument>("is int32 [2, 4], but the graph's is float32",
                                      [&] { graph.write(x, {&x, Dtype::Int32, {2, 4}}); }));
  EXPECT_TRUE(throws<Unsupported>("no op 'aten.relu'", [&] { graph.call("aten.relu", {x}); }));
  EXPECT_TRUE(throws<OutsideTable>(
      "set narrow_64bit", [&] { ops::relu(graph, ops::_to_copy(graph, x, Dtype::Float64)); }));
  EXPECT_TRUE(throws<OutsideTable>("rank 9", [&] { graph.input(Sizes(9, 1), Dtype::Bool); }));
  EXPECT_EQ(small.run({2, 4}, 0), (std::vector<float>{12, 44}));
  EXPECT_THROW(ops::gelu(graph, x, "erf"), InvalidArgument);
  EXPECT_EQ(read(graph, small.output), (std::vector<float>{12, 44}));
}

TEST_F(Graphs, ATensorMayReachTheLimitButNotPassIt) {
  Policy policy = device().policy();
  policy.limits.buffer_bytes = 4096;
  policy.limits.image_2d = 8;
  for (const auto& [storage, limit] :
       {std::pair(Storage::Buffer, 1024), {Storage::Texture2d, 256}}) {
    for (const int64_t count : {limit - 1, limit}) {
      Graph graph(device(), {.placement = {storage}, .policy = policy});
      const Value input = graph.input({count}, Dtype::Float32);
      const Value output = ops::relu(graph, input);
      graph.output(output);
      write(graph, input, ramp(count));
      graph.execute();
      EXPECT_EQ(read(graph, output), ramp(count));
      EXPECT_TRUE(
          throws<BeyondDevice>("the limit is", [&] { graph.input({limit + 1}, Dtype::Float32); }));
    }
  }
}

TEST_F(Graphs, TheProfileHasEachOpInOrder) {
  Small small(device());
  small.run({2, 4}, 0);
  std::vector<std::string_view> names;
  for (const Timing& timing : small.graph.profile()) {
    names.push_back(timing.name);
  }
  EXPECT_EQ(join(names),
            "upload, aten.relu.default, aten.add.Tensor, aten.sum.dim_IntList, download");
  EXPECT_EQ(read(small.graph, small.output), (std::vector<float>{12, 44}));
}

}  // namespace
}  // namespace vkops::test
