#include "harness/run_test.h"

#include <filesystem>

#include "harness/portable/bundle.h"
#include "harness/recorder.h"

namespace vkops::test {
namespace {

TestRules rules_of(const Suite& suite, const Test& test, const Settings& settings) {
  const TestKind kind = test.kind;
  const bool is_whole = !settings.only_case;
  const bool is_for_one_dtype = kind == TestKind::Derived || kind == TestKind::Narrowed;
  const bool may_only_refuse =
      kind == TestKind::Invalid || kind == TestKind::Spec || kind == TestKind::Contract;
  return {.op = std::string(suite.op),
          .name = std::string(test.name),
          .spec = std::string(suite.spec),
          .is_strict = suite.is_builtin || settings.strict,
          .is_written = kind == TestKind::Spec,
          .needs_evidence = is_whole && !may_only_refuse,
          // A texture's test may have too few cases to tell.
          .needs_variety =
              is_whole && kind == TestKind::Derived && test.placement.storage == Storage::Buffer,
          .omitted = suite.cut.list(),
          .proves = is_for_one_dtype ? std::optional(test.dtype) : std::nullopt};
}

}  // namespace

TestReport run_test(Judge& judge, const Suite& suite, const Test& test, const Settings& settings) {
  const Trials trials = trials_of(judge, suite, test, settings.seed);
  const int64_t first = settings.only_case.value_or(0);
  const int64_t end = settings.only_case ? first + 1 : trials.count;
  require(first >= 0 && end <= trials.count, test.name, " has the cases 0 to ", trials.count - 1);

  const TestRules rules = rules_of(suite, test, settings);
  Recorder* const recorder = judge.recorder();
  std::optional<TestWriter> writer;
  if (recorder != nullptr) {
    writer.emplace(std::filesystem::path(settings.record) / concat(suite.op, ".", test.name),
                   rules);
  }
  Tally tally(rules, writer ? "no device" : judge.device().description(), settings.rerun);
  for (int64_t number = first; number < end; ++number) {
    Trial trial = trials.run(number);
    if (writer) {
      for (RecordedExam& exam : recorder->take()) {
        exam.number = number;
        exam.origin = trial.origin;
        writer->add(exam);
      }
    }
    if (!tally.add(number, std::move(trial))) {
      break;
    }
  }
  if (writer) {
    writer->finish();
  }
  return tally.finish();
}

}  // namespace vkops::test
