// The C++ half of sweep.py. Each line of input is an op's name and a case as JSON. Each line of
// output is that case's µs: on the GPU, and then for a whole call, from a new graph to its results.
#include <future>
#include <iostream>
#include <memory>
#include <string>

#include "timing.h"

namespace vkops::test {
namespace {

constexpr size_t kBatch = 12;
constexpr double kSampleSeconds = 2e-3;
constexpr double kMostRepeats = 200;

Execution run(Device& device, const Case& call) {
  Execution execution(device, call);
  Inputs(execution, call).write(execution.graph());
  execution.graph().execute();
  return execution;
}

void call_once(Device& device, const Case& call) {
  Execution execution = run(device, call);
  for (const Value result : execution.results()) {
    const TensorInfo info = execution.graph().info(result);
    // NOLINTNEXTLINE(*-avoid-c-arrays): a vector would be zeroed first
    const auto memory =
        std::make_unique_for_overwrite<std::byte[]>(info.numel() * element_size(info.dtype));
    execution.graph().read(result, {memory.get(), info.dtype, info.sizes});
  }
}

// As in sweep.py: the median of three samples, each of as many repeats as fill one.
double gpu_micros(Graph& graph) {
  const double first = graph.time_ops(2);
  const auto repeats =
      static_cast<int>(std::min(kMostRepeats, kSampleSeconds / std::max(first, 1e-9)));
  return 1e6 * (repeats > 0 ? median(3, [&] { return graph.time_ops(repeats); }) : first);
}

struct Job {
  Case call;
  Execution execution;
};

Job prepare(Device& device, const std::string& op, const std::string& json) {
  Case call = parse_case(find_op(op), json, Dtype::Float32);
  call.options = {.reuse_memory = false};
  Execution execution = run(device, call);
  call.options = {};
  return {std::move(call), std::move(execution)};
}

// Threads draw the data and compile for a few cases at once. Then each is timed with the device
// idle.
void sweep_batch(Device& device) {
  std::vector<std::future<Job>> jobs;
  for (std::string op, json; jobs.size() < kBatch && std::getline(std::cin >> op, json);) {
    jobs.push_back(std::async(std::launch::async, prepare, std::ref(device), op, json));
  }
  std::ranges::for_each(jobs, &std::future<Job>::wait);
  for (std::future<Job>& pending : jobs) {
    Job job = pending.get();
    std::cout << gpu_micros(job.execution.graph()) << ' ';
    std::cout << wall_micros([&] { call_once(device, job.call); }) << '\n';
  }
}

}  // namespace
}  // namespace vkops::test

int main() try {
  vkops::Device device;
  while (std::cin) {
    vkops::test::sweep_batch(device);
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
