// Exams with all their answers worked out, as a bundle holds them.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "harness/portable/examiner.h"

namespace vkops::test {

/// The parts are asked of ATen in this order, up to the first that fails.
struct RecordedResult {
  Bound bound;
  std::optional<TensorInfo> info = {};
  std::optional<Expected> expected = {};
  bool is_full = false;  ///< whether `expected` has all that the accuracy allows
  std::optional<Expected> flushed = {};
  std::string failure = {};
};

/// Asking for a part that ATen could not give throws what ATen threw.
class RecordedAnswers : public Answers {
 public:
  explicit RecordedAnswers(std::vector<RecordedResult> results) : results_(std::move(results)) {}

  const std::vector<RecordedResult>& results() const { return results_; }

  size_t count() const override { return results_.size(); }
  TensorInfo info(size_t position) const override;
  Bound bound(size_t position) const override { return results_.at(position).bound; }
  Expected own(size_t position) const override;
  Expected full(size_t position) const override;
  std::optional<Expected> flushed(size_t position) const override;
  HostTensor stage(size_t position, const Read& read) const override;

 private:
  std::vector<RecordedResult> results_;
};

struct RecordedCall {
  Case call;
  std::optional<RecordedAnswers> answers;
  std::string rejection = {};  ///< why there are none
};

struct RecordedExam {
  int64_t number = 0;  ///< of its case in the test
  std::string origin = {};
  bool is_pointwise = false;
  std::vector<RecordedCall> calls = {};

  /// It borrows from this.
  Exam exam() const;
};

}  // namespace vkops::test
