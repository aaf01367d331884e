#include "harness/portable/recording.h"

#include "vkops/base/error.h"

namespace vkops::test {

TensorInfo RecordedAnswers::info(size_t position) const {
  const RecordedResult& result = results_.at(position);
  require<Error>(result.info.has_value(), result.failure);
  return result.info.value();
}

Expected RecordedAnswers::own(size_t position) const {
  const RecordedResult& result = results_.at(position);
  require<Error>(result.expected.has_value(), result.failure);
  return {result.expected.value().own, {}, {}, {}, {}};
}

Expected RecordedAnswers::full(size_t position) const {
  const RecordedResult& result = results_.at(position);
  require<Error>(result.is_full, result.failure);
  return result.expected.value();
}

std::optional<Expected> RecordedAnswers::flushed(size_t position) const {
  const RecordedResult& result = results_.at(position);
  require<Error>(result.failure.empty(), result.failure);
  return result.flushed;
}

HostTensor RecordedAnswers::stage(size_t position, const Read& read) const {
  HostTensor staged(info(position));
  read(staged.bytes.data());
  return staged;
}

Exam RecordedExam::exam() const {
  Exam borrowed{{}, is_pointwise};
  for (const auto& [call, answers, rejection] : calls) {
    borrowed.questions.push_back({&call, answers ? &*answers : nullptr, rejection});
  }
  return borrowed;
}

}  // namespace vkops::test
