// Runs calls on the device, and compares what comes of them with their answers.
#pragma once

#include <optional>
#include <set>
#include <span>
#include <utility>

#include "harness/portable/answers.h"
#include "harness/portable/execution.h"
#include "harness/portable/verdict.h"

namespace vkops::test {

/// What one graph is asked: one call, or two, which it runs as the first, the second and the first.
struct Exam {
  std::vector<Question> questions;
  bool is_pointwise;  ///< so a wrong element can be shown with its inputs
};

class Examiner {
 public:
  explicit Examiner(Device& device) : device_(device) {}

  Verdict examine(const Exam& exam);

  Device& device() const { return device_; }
  /// The variants that were dispatched since the last call.
  std::set<std::string_view> take_dispatched() { return std::exchange(dispatched_, {}); }

 private:
  Verdict ask(const Exam& exam, const Question& question, std::optional<Execution>& execution);

  Device& device_;
  std::set<std::string_view> dispatched_;
};

}  // namespace vkops::test
