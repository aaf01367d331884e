// Asks ATen for a case's answers, and has the device examined against them.
#pragma once

#include <optional>
#include <set>

#include "harness/portable/examiner.h"
#include "harness/suite.h"

namespace vkops::test {

class Recorder;

class Judge {
 public:
  /// `shaders` replaces built-in modules; it may be null.
  Judge(Device& device, const ShaderPack* shaders) : examiner_(device), shaders_(shaders) {}
  /// Runs nothing: the recorder keeps each case, for a device elsewhere.
  explicit Judge(Recorder& recorder) : recorder_(&recorder) {}

  Verdict judge(const Suite& suite, Case call);
  /// Builds one graph for `first`, and judges it as `first`, `second`, then `first` again.
  Verdict judge_resized(const Suite& suite, Case first, const Case& second);

  /// Null if the judge has a device.
  Recorder* recorder() const { return recorder_; }
  Device& device() const { return examiner_.value().device(); }
  /// The variants that were dispatched since the last call.
  std::set<std::string_view> take_dispatched();

 private:
  Verdict hold(const Exam& exam);

  std::optional<Examiner> examiner_;
  const ShaderPack* shaders_ = nullptr;
  Recorder* recorder_ = nullptr;
};

}  // namespace vkops::test
