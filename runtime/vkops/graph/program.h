#pragma once

#include <optional>
#include <vector>

#include "vkops/graph/hazards.h"
#include "vkops/graph/plan.h"
#include "vkops/graph/workspace.h"

namespace vkops {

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

  /// The GPU's seconds for one pass over the chosen steps: the mean of `repeats` passes with
  /// barriers between them. The steps must find their inputs intact after a run().
  double time(const std::vector<size_t>& steps, int repeats);

 private:
  void record_step(vk::Commands& commands, Hazards& hazards, size_t index) const;
  void record_first_writes(const Step& step, Hazards& hazards, std::vector<bool>& written);
  void record_guard_check(Hazards& hazards);
  void record_dispatch(vk::Commands& commands, Hazards& hazards, size_t index) const;
  void check_guards() const;

  Device& device_;
  const Plan& plan_;
  const Workspace& workspace_;
  std::vector<uint64_t> param_offsets_;
  std::vector<size_t> reporting_steps_;
  vk::Buffer host_params_;
  vk::Buffer params_;
  vk::Buffer faults_;
  vk::Buffer guards_;
  vk::Commands commands_;
};

}  // namespace vkops
