#include "harness/run_test.h"

#include <algorithm>

namespace vkops::test {
namespace {

constexpr int64_t kMostValuesShown = 32;

std::string report_failure(Judge& judge, const Suite& suite, const Test& test, int64_t number,
                           const Trial& trial, const Settings& settings) {
  std::string text = concat(suite.op, ", ", test.name, ", case ", number, ", on ",
                            judge.device().description(), "\n", trial.verdict.explanation);
  if (trial.call) {
    text += concat("\ncase:  ", to_yaml(*trial.call, kMostValuesShown));
  }
  return concat(text, "\nspec:  ", trial.origin.empty() ? suite.spec : trial.origin,
                "\nrerun: ", settings.rerun, " ", suite.op, " --case ", test.name, "/", number);
}

// Whether the trial shows that the test's row of the support table works.
bool is_evidence(const Trial& trial, const Test& test) {
  const bool is_for_one_dtype = test.kind == TestKind::Derived || test.kind == TestKind::Narrowed;
  return trial.verdict.outcome == Outcome::Agreed &&
         (!is_for_one_dtype ||
          (trial.verdict.elements > 0 && trial.call && trial.call->common_dtype() == test.dtype));
}

// On constant inputs, a kernel may read any element in place of the right one.
class InputVariety {
 public:
  void add(const Case& call) {
    Case::for_each_tensor(call, [&](const Parameter&, const HostTensor& tensor) {
      if (tensor.numel() > 1) {
        const auto second = tensor.bytes.begin() + std::ssize(tensor.bytes) / tensor.numel();
        could_vary_ = true;
        varies_ = varies_ || !std::equal(second, tensor.bytes.end(), tensor.bytes.begin());
      }
    });
  }
  bool is_lacking() const { return could_vary_ && !varies_; }

 private:
  bool could_vary_ = false;
  bool varies_ = false;
};

}  // namespace

bool TestReport::add(const Verdict& verdict, bool is_strict) {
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
      return false;
  }
}

TestReport run_test(Judge& judge, const Suite& suite, const Test& test, const Settings& settings) {
  const Trials trials = trials_of(judge, suite, test, settings.seed);
  const int64_t first = settings.only_case.value_or(0);
  const int64_t end = settings.only_case ? first + 1 : trials.count;
  require(first >= 0 && end <= trials.count, test.name, " has the cases 0 to ", trials.count - 1);
  TestReport report;
  bool has_evidence =
      settings.only_case || test.kind == TestKind::Invalid || test.kind == TestKind::Spec;
  // A texture's test may have too few cases to tell.
  const bool needs_variety = !settings.only_case && test.kind == TestKind::Derived &&
                             test.placement.storage == Storage::Buffer;
  InputVariety variety;
  for (int64_t number = first; number < end; ++number) {
    const Trial trial = trials.run(number);
    if (!report.add(trial.verdict, suite.is_builtin || settings.strict)) {
      report.failure = report_failure(judge, suite, test, number, trial, settings);
      return report;
    }
    has_evidence = has_evidence || is_evidence(trial, test);
    if (needs_variety && trial.call && trial.verdict.outcome == Outcome::Agreed) {
      variety.add(*trial.call);
    }
  }
  if (!has_evidence && report.beyond_device.empty()) {
    report.failure =
        concat(suite.op, ", ", test.name, ": no case compared anything; ATen rejected ",
               report.refused, " of ", trials.count, ". Either ATen lacks ", test.dtype,
               " for this op, or the spec's `draw` gives no valid call\nspec:  ", suite.spec);
  } else if (variety.is_lacking()) {
    report.failure = concat(suite.op, ", ", test.name,
                            ": every input tensor was constant, which hides most faults. The "
                            "spec's `draw` must let the elements of one vary\nspec:  ",
                            suite.spec);
  }
  return report;
}

}  // namespace vkops::test
