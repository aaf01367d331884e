#pragma once

#include <gtest/gtest.h>

#include <numeric>
#include <string>
#include <vector>

#include "vkops/vkops.h"

namespace vkops::test {

/// One validated device for the whole program. Any message of the layer fails the test.
class OnDevice : public testing::Test {
 protected:
  static Device& device() {
    // It is never destroyed: the layer's own globals are gone by then.
    static auto* const shared = new Device({.validate = true});
    return *shared;
  }

  void TearDown() override { EXPECT_EQ(join(device().take_validation_messages()), ""); }
};

inline std::vector<float> ramp(int64_t count, float first = 0) {
  std::vector<float> values(count);
  std::iota(values.begin(), values.end(), first);
  return values;
}

inline void write(Graph& graph, Value input, const std::vector<float>& values) {
  graph.write(input, {values.data(), Dtype::Float32, graph.info(input).sizes});
}

template <typename Element = float>
std::vector<Element> read(Graph& graph, Value output) {
  const TensorInfo info = graph.info(output);
  std::vector<Element> values(info.numel());
  graph.read(output, {values.data(), info.dtype, info.sizes});
  return values;
}

/// Whether `work` throws a `Failure` whose message contains `part`.
template <typename Failure, typename Work>
testing::AssertionResult throws(std::string_view part, Work work) {
  try {
    work();
  } catch (const Failure& error) {
    return testing::AssertionResult(std::string_view(error.what()).contains(part)) << error.what();
  }
  return testing::AssertionFailure() << "nothing was thrown";
}

}  // namespace vkops::test
