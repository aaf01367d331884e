#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "vkops/base/host_view.h"
#include "vkops/graph/argument.h"
#include "vkops/graph/op.h"
#include "vkops/graph/options.h"
#include "vkops/graph/timing.h"

namespace vkops {

class Device;
class StagingBuffer;

struct TensorOptions {
  std::optional<Placement> placement = {};        ///< the graph's, if empty
  std::optional<Quantization> quantization = {};  ///< needed for a quantized dtype
};

struct GraphStats {
  uint64_t workspace_bytes = 0;        ///< of inputs, intermediates and outputs on the device
  uint64_t peak_live_bytes = 0;        ///< of those that are needed at once: the least possible
  uint64_t prepack_staging_bytes = 0;  ///< the most that one constant took
  int64_t recordings = 0;              ///< how often commands were recorded
  int64_t barriers = 0;                ///< between the steps of a run
  std::vector<std::string_view> variants = {};  ///< that a run dispatches, in order
};

/// Ops that are added once and executed many times. One thread uses a graph at a time.
///
/// A call that throws leaves the graph as it was.
class Graph {
 public:
  explicit Graph(Device& device, const GraphOptions& options = {});
  Graph(Graph&&) noexcept;
  Graph& operator=(Graph&&) noexcept;
  ~Graph();

  /// A tensor that the caller writes before each run.
  Value input(const Sizes& sizes, Dtype dtype, const TensorOptions& options = {});
  /// Uploads and packs a tensor now, so `source` need not outlive the call.
  Value constant(const HostSource& source, const TensorOptions& options = {});
  /// Adds an op. Arguments follow its schema, and trailing defaults may be left out.
  std::vector<Value> call(const Op& op, std::vector<Argument> arguments);
  std::vector<Value> call(std::string_view op, std::vector<Argument> arguments);
  /// Makes a tensor readable after each run.
  void output(Value value);

  /// Changes an input's shape, up to the element count that it was built with.
  void resize(Value input, const Sizes& sizes);
  /// Replaces the arguments of the op that made `result`, such as sizes that follow an input's.
  void set_arguments(Value result, std::vector<Argument> arguments);
  void write(Value input, const HostSource& source);
  /// Allocates memory and records commands. execute() does this when it is needed.
  void prepare();
  /// Runs the graph and waits for it.
  void execute();
  void read(Value output, const HostDestination& destination);

  TensorInfo info(Value value);
  /// The mapped memory of an input, to fill in place of write(), or of an output, to use in
  /// place of read().
  const StagingBuffer& staging(Value value);
  GraphStats stats();
  /// Repeats the last run with the steps one after another, and times each op on the GPU.
  std::vector<Timing> profile();
  /// The GPU's seconds for the ops alone, as a mean over `repeats` passes between two timestamps.
  /// It needs a graph that does not reuse memory, after a run.
  double time_ops(int repeats);

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace vkops
