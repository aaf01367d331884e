// Times the `bench` cases of the specs with GPU timestamps, after checking each against ATen once.
// Benchmarks are named op/case/dtype/placement.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <iostream>

#include "harness/judge.h"
#include "timing.h"

namespace vkops::test {
namespace {

constexpr int kRepeatsOnGpu = 200;
constexpr int kRepeatsOnCpu = 2;
constexpr int kSamples = 5;
constexpr int kSmallCaseSamples = 501;
constexpr int64_t kSmallCaseBytes = 1 << 20;
constexpr std::chrono::milliseconds kWarmUp(700);
constexpr int64_t kCopyBytes = 1 << 30;

constexpr std::array<Placement, 3> kPlacements{{{Storage::Buffer, Layout::Width},
                                                {Storage::Texture3d, Layout::Width},
                                                {Storage::Texture3d, Layout::Channels}}};

double median_seconds(Device& device, Graph& graph) {
  const bool is_cpu = device.capabilities().is_cpu;
  const int repeats = is_cpu ? kRepeatsOnCpu : kRepeatsOnGpu;
  // A GPU slows its clocks while ATen computes the reference, and takes a while to raise them.
  const auto warm = std::chrono::steady_clock::now() + kWarmUp;
  while (!is_cpu && std::chrono::steady_clock::now() < warm) {
    graph.time_ops(repeats);
  }
  return median(kSamples, [&] { return graph.time_ops(repeats); });
}

// The wall time to copy the inputs in, execute, and copy the results out.
double round_trip_micros(Execution& execution, const Case& call, int64_t bytes) {
  const Inputs inputs(execution, call);
  std::vector<HostMemory> results;
  results.reserve(execution.result_count());
  for (size_t position = 0; position < execution.result_count(); ++position) {
    results.emplace_back(execution.result_info(position), HostForm::Dense);
  }
  Graph& graph = execution.graph();
  const auto round_trip = [&] {
    inputs.write(graph);
    graph.execute();
    for (size_t position = 0; position < results.size(); ++position) {
      graph.read(execution.results()[position], results[position].destination());
    }
  };
  return median(bytes < kSmallCaseBytes ? kSmallCaseSamples : kSamples,
                [&] { return wall_micros(round_trip); });
}

void report(benchmark::State& state, double seconds, int64_t bytes, double flops) {
  while (state.KeepRunning()) {
    state.SetIterationTime(seconds);
  }
  state.counters["bytes"] = static_cast<double>(bytes);
  state.counters["flops"] = flops;
}

// The floor of every memory-bound op: a plain copy that is far larger than any cache.
void time_copy(benchmark::State& state, Device& device) {
  const int64_t count =
      std::min<int64_t>(kCopyBytes, static_cast<int64_t>(device.policy().limits.buffer_bytes)) / 4;
  std::vector<uint32_t> words(count);
  std::ranges::generate(words, [word = 1U]() mutable { return word *= 2654435761U; });
  Graph graph(device, {.reuse_memory = false});
  graph.call("aten.clone.default", {graph.constant({words.data(), Dtype::Int32, {count}})});
  graph.execute();
  report(state, median_seconds(device, graph), 2 * count * 4, 0);
}

void time_case(benchmark::State& state, Device& device, const Suite& suite, Case call) {
  call.options.poison.reset();
  call.options.reuse_memory = false;
  if (const Verdict verdict = Judge(device, nullptr).judge(suite, call);
      verdict.outcome != Outcome::Agreed) {
    const bool is_fault = verdict.outcome != Outcome::BeyondDevice;
    is_fault ? state.SkipWithError(verdict.explanation)
             : state.SkipWithMessage(verdict.explanation);
    return;
  }
  Execution execution(device, call);
  execution.run(call);
  int64_t bytes = 0;
  Case::for_each_tensor(
      call, [&](const Parameter&, const HostTensor& tensor) { bytes += std::ssize(tensor.bytes); });
  for (size_t position = 0; position < execution.result_count(); ++position) {
    const TensorInfo info = execution.result_info(position);
    bytes += info.numel() * static_cast<int64_t>(element_size(info.dtype));
  }
  report(state, median_seconds(device, execution.graph()), bytes, call.flops);
  state.counters["round_trip_us"] = round_trip_micros(execution, call, bytes);
}

template <typename Body>
void add(const std::string& name, Body body) {
  benchmark::RegisterBenchmark(name, body)
      ->UseManualTime()
      ->Iterations(1)
      ->Unit(benchmark::kMicrosecond);
}

void add_benchmarks(Device& device) {
  add("copy", [&](benchmark::State& state) { time_copy(state, device); });
  for (const Suite* suite : all_suites()) {
    for (const SpecCase& written : suite->benchmarks) {
      for (const Dtype dtype : case_dtypes(written.json, {Dtype::Float32, Dtype::Float16})) {
        for (const Placement placement : kPlacements) {
          const std::string layout =
              placement.storage == Storage::Buffer ? "" : concat("_", placement.layout);
          add(concat(suite->op, "/", written.name, "/", dtype, "/", placement.storage, layout),
              [=, &device](benchmark::State& state) {
                Case call = parse_case(find_op(suite->op), written.json, dtype);
                call.options.placement = placement;
                time_case(state, device, *suite, std::move(call));
              });
        }
      }
    }
  }
}

}  // namespace
}  // namespace vkops::test

int main(int argc, char** argv) try {
  benchmark::Initialize(&argc, argv);
  vkops::Device device;
  benchmark::AddCustomContext("device", device.description());
  vkops::test::add_benchmarks(device);
  return benchmark::RunSpecifiedBenchmarks() > 0 ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
