#include "harness/judge.h"

#include "harness/recorder.h"
#include "harness/reference.h"

namespace vkops::test {
namespace {

// What ATen makes of a call.
class Asked {
 public:
  Asked(const Suite& suite, const Case& call) : call_(call) {
    try {
      if (!call.expects_error) {
        reference_.emplace(suite, call);
      }
    } catch (const AtenRejected& error) {
      rejection_ = concat("ATen rejects the call: ", error.what());
    }
  }

  Question question() const { return {&call_, reference_ ? &*reference_ : nullptr, rejection_}; }

 private:
  const Case& call_;
  std::optional<Reference> reference_;
  std::string rejection_ = "the case expects an error";
};

}  // namespace

Verdict Judge::judge(const Suite& suite, Case call) {
  call.options.shaders = shaders_;
  return hold({{Asked(suite, call).question()}, suite.is_pointwise});
}

Verdict Judge::judge_resized(const Suite& suite, Case first, const Case& second) {
  first.options.shaders = shaders_;
  const Asked large(suite, first);
  const Asked small(suite, second);
  return hold({{large.question(), small.question()}, suite.is_pointwise});
}

Verdict Judge::hold(const Exam& exam) {
  return recorder_ != nullptr ? recorder_->add(exam) : examiner_.value().examine(exam);
}

std::set<std::string_view> Judge::take_dispatched() {
  return examiner_ ? examiner_->take_dispatched() : std::set<std::string_view>();
}

}  // namespace vkops::test
