// What the benchmark programs share.
#pragma once

#include <algorithm>
#include <chrono>
#include <vector>

#include "harness/portable/execution.h"

namespace vkops::test {

template <typename Measure>
double median(int count, Measure measure) {
  std::vector<double> samples(count);
  std::ranges::generate(samples, measure);
  std::ranges::sort(samples);
  return samples[count / 2];
}

template <typename Work>
double wall_micros(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start)
      .count();
}

/// The inputs of a case, to be copied in straight from its memory.
class Inputs {
 public:
  Inputs(const Execution& execution, const Case& call) {
    size_t next = 0;
    Case::for_each_tensor(call, [&](const Parameter&, const HostTensor& tensor) {
      if (const Value value = execution.tensors().at(next++); !tensor.is_constant) {
        sources_.push_back({value, {tensor.bytes.data(), tensor.dtype, tensor.sizes}});
      }
    });
  }

  void write(Graph& graph) const {
    for (const auto& [value, source] : sources_) {
      graph.write(value, source);
    }
  }

 private:
  std::vector<std::pair<Value, HostSource>> sources_;
};

}  // namespace vkops::test
