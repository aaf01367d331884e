#pragma once

#include <optional>
#include <vector>

#include "harness/portable/case.h"
#include "vkops/graph/graph.h"
#include "vkops/vk/device.h"

namespace vkops::test {

/// A case as a graph on the device.
class Execution {
 public:
  /// With `spare`, the inputs are built large enough for that case too.
  Execution(Device& device, const Case& call, const Case* spare = nullptr);

  /// Whether a graph that was built for `a` can be resized to `b`.
  static bool is_resizable(const Case& a, const Case& b);
  void resize(const Case& call);

  /// Runs the graph. With poison, it throws if an input comes back changed.
  void run(const Case& call);

  size_t result_count() const { return results_.size(); }
  TensorInfo result_info(size_t position) { return graph_.info(results_.at(position)); }
  /// Reads a result through host memory of the given form, into `dense`.
  void read(size_t position, HostForm form, std::byte* dense);
  Graph& graph() { return graph_; }
  /// The call's tensors, in order.
  const std::vector<Value>& tensors() const { return tensors_; }
  const std::vector<Value>& results() const { return results_; }

 private:
  std::vector<Argument> arguments(const Case& call) const;
  HostTensor read(Value value, HostForm form);

  Graph graph_;
  std::vector<Value> tensors_;
  std::vector<Value> results_;
};

}  // namespace vkops::test
