#include "harness/recorder.h"

namespace vkops::test {
namespace {

// A device may never need the answer that ATen cannot give, so its error waits for the replay.
RecordedResult record_result(const Answers& answers, size_t position) {
  RecordedResult result{.bound = answers.bound(position)};
  try {
    result.info = answers.info(position);
    result.expected = answers.own(position);
    if (result.bound.rule != Rule::Shape) {
      result.expected = answers.full(position);
      result.is_full = true;
      result.flushed = answers.flushed(position);
    }
  } catch (const std::exception& error) {
    result.failure = error.what();
  }
  return result;
}

}  // namespace

Verdict Recorder::add(const Exam& exam) {
  RecordedExam recorded{.is_pointwise = exam.is_pointwise};
  Verdict verdict;
  for (const auto& [call, answers, rejection] : exam.questions) {
    if (answers == nullptr) {
      recorded.calls.push_back({*call, std::nullopt, std::string(rejection)});
      verdict.outcome = Outcome::Refused;
      continue;
    }
    std::vector<RecordedResult> results;
    for (size_t position = 0; position < answers->count(); ++position) {
      results.push_back(record_result(*answers, position));
      verdict.elements += results.back().info ? results.back().info->numel() : 0;
    }
    verdict.results = results.size();
    recorded.calls.push_back({*call, RecordedAnswers(std::move(results))});
  }
  exams_.push_back(std::move(recorded));
  return verdict;
}

}  // namespace vkops::test
