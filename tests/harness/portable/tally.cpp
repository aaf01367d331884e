#include "harness/portable/tally.h"

#include <algorithm>

#include "vkops/base/text.h"

namespace vkops::test {
namespace {

constexpr int64_t kMostValuesShown = 32;

// A case that an author wrote must do what it says.
void hold_to_its_word(Verdict& verdict, const Case& call, const std::vector<Dtype>& omitted) {
  if (verdict.outcome == Outcome::Refused && !call.expects_error) {
    verdict = {Outcome::Wrong,
               "ATen and vkops both reject it; if that is right, add `expect: error`"};
  } else if (verdict.outcome == Outcome::OutsideTable &&
             !std::ranges::contains(omitted, call.common_dtype())) {
    verdict.outcome = Outcome::Wrong;
  }
}

bool is_evidence(const Trial& trial, const std::optional<Dtype>& dtype) {
  return trial.verdict.outcome == Outcome::Agreed &&
         (!dtype ||
          (trial.verdict.elements > 0 && trial.call && trial.call->common_dtype() == *dtype));
}

}  // namespace

bool TestReport::add(const Verdict& verdict, bool is_strict) {
  worst = worse(worst, verdict.worst);
  switch (verdict.outcome) {
    case Outcome::Agreed:
      ++agreed;
      return true;
    case Outcome::Refused:
      ++refused;
      return true;
    case Outcome::OutsideTable:
      ++outside_table;
      return true;
    case Outcome::BeyondDevice:
      ++beyond_device[verdict.explanation];
      return true;
    case Outcome::Lenient:
      if (!is_strict) {
        ++notices[verdict.explanation.substr(0, verdict.explanation.find('\n'))];
      }
      return !is_strict;
    default:
      map = verdict.map;
      return false;
  }
}

bool Tally::add(int64_t number, Trial trial) {
  ++trials_;
  if (rules_.is_written) {
    hold_to_its_word(trial.verdict, trial.call.value(), rules_.omitted);
  }
  if (!report_.add(trial.verdict, rules_.is_strict)) {
    report_.failure = describe_failure(number, trial);
    return false;
  }
  has_evidence_ = has_evidence_ || is_evidence(trial, rules_.proves);
  // Variety is a property of the spec's valid calls, whether or not this device can run them.
  const Outcome outcome = trial.verdict.outcome;
  if (rules_.needs_variety && trial.call &&
      (outcome == Outcome::Agreed || outcome == Outcome::BeyondDevice)) {
    note_variety(*trial.call);
  }
  return true;
}

std::string Tally::describe_failure(int64_t number, const Trial& trial) const {
  std::string text = concat(rules_.op, ", ", rules_.name, ", case ", number, ", on ", device_, "\n",
                            trial.verdict.explanation);
  if (trial.call) {
    text += concat("\ncase:  ", to_yaml(*trial.call, kMostValuesShown));
  }
  return concat(text, "\nspec:  ", trial.origin.empty() ? rules_.spec : trial.origin,
                "\nrerun: ", rerun_, " ", rules_.op, " --case ", rules_.name, "/", number);
}

// On constant inputs, a kernel may read any element in place of the right one.
void Tally::note_variety(const Case& call) {
  Case::for_each_tensor(call, [&](const Parameter&, const HostTensor& tensor) {
    if (tensor.numel() > 1) {
      const auto second = tensor.bytes.begin() + std::ssize(tensor.bytes) / tensor.numel();
      could_vary_ = true;
      varies_ = varies_ || !std::equal(second, tensor.bytes.end(), tensor.bytes.begin());
    }
  });
}

TestReport Tally::finish() const {
  TestReport report = report_;
  if (!report.failure.empty()) {
    return report;
  }
  if (rules_.needs_evidence && !has_evidence_ && report.beyond_device.empty()) {
    report.failure =
        concat(rules_.op, ", ", rules_.name, ": no case compared anything; ATen rejected ",
               report.refused, " of ", trials_, ". Either ATen lacks ",
               rules_.proves ? to_text(*rules_.proves) : "a dtype",
               " for this op, or the spec's `draw` gives no valid call\nspec:  ", rules_.spec);
  } else if (could_vary_ && !varies_) {
    report.failure = concat(rules_.op, ", ", rules_.name,
                            ": every input tensor was constant, which hides most faults. The "
                            "spec's `draw` must let the elements of one vary\nspec:  ",
                            rules_.spec);
  }
  return report;
}

}  // namespace vkops::test
