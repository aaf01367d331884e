#pragma once

#include <utility>
#include <vector>

#include "harness/portable/recording.h"

namespace vkops::test {

/// Stands in for a device, and keeps each exam with every answer that a device may need.
class Recorder {
 public:
  /// Returns the verdict that a faultless device would get.
  Verdict add(const Exam& exam);
  /// The exams since the last call.
  std::vector<RecordedExam> take() { return std::exchange(exams_, {}); }

 private:
  std::vector<RecordedExam> exams_;
};

}  // namespace vkops::test
