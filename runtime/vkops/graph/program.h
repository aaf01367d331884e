#pragma once

#include <optional>
#include <vector>

#include "vkops/graph/plan.h"
#include "vkops/graph/workspace.h"

namespace vkops {

class Recorder;

/// An element that a kernel could not compute.
struct Fault {
  const Step* step;
  int64_t element;
};

/// A plan, recorded as commands. The plan and the workspace must stay as they are while it lives.
class Program {
 public:
  Program(Device& device, const Plan& plan, Workspace& workspace);

  /// Runs every step, and returns the first fault.
  [[nodiscard]] std::optional<Fault> run();
  int64_t barriers() const { return barriers_; }

  /// The GPU's seconds for one pass over the chosen steps: the mean of `repeats` passes with
  /// barriers between them. The steps must find their inputs intact after a run().
  double time(const std::vector<size_t>& steps, int repeats);
  /// After a run(): runs again, one step at a time. Gives 0, then the time at which each step ends.
  std::vector<double> time_each_step();

 private:
  void record_step(Recorder& recorder, size_t index) const;
  void record_dispatch(Recorder& recorder, size_t index) const;
  void record_first_writes(Recorder& recorder, size_t index) const;
  void record_guard_check(Recorder& recorder);
  void check_guards() const;

  Device& device_;
  const Plan& plan_;
  const Workspace& workspace_;
  std::vector<uint64_t> param_offsets_;
  std::vector<uint64_t> nonce_offsets_;
  std::vector<size_t> reporting_steps_;
  vk::Buffer params_;
  vk::Buffer faults_;
  vk::Buffer guards_;
  vk::Commands commands_;
  int64_t barriers_ = 0;
};

}  // namespace vkops
