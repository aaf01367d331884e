// Replays a bundle on this machine's device. It needs neither LibTorch nor GoogleTest.
#include <algorithm>
#include <iostream>
#include <set>

#include "harness/portable/bundle.h"
#include "harness/portable/device_json.h"
#include "replay/options.h"
#include "vkops/base/error.h"

namespace vkops::test {
namespace {

// Reads the whole bundle first, so that a fault in it does not surface late in a long run.
void check_bundle(const Options& options) {
  std::set<std::string> absent = options.ops;
  std::set<std::string> lacking;
  BundleReader reader(options.bundle);
  while (const auto test = reader.next_test()) {
    const std::string& name = test->rules.op;
    absent.erase(name);
    if (!options.chooses(test->rules)) {
      continue;
    }
    if (!std::ranges::contains(all_ops(), name, &Op::name)) {
      lacking.insert(name);
    } else {
      const std::string_view schema = find_op(name).schema;
      require(schema == test->schema, options.bundle, " was recorded for ", test->schema,
              ", but this program has ", schema);
    }
  }
  require(absent.empty(), options.bundle, " has no test of ", join(absent));
  require(lacking.empty(), options.bundle,
          " needs ops that this program was built without: ", join(lacking));
}

// None if the test lacks the one case that was asked for.
std::optional<TestReport> replay_test(BundleReader& reader, TestRules rules, Examiner& examiner,
                                      const Options& options) {
  const Op& op = find_op(rules.op);
  if (options.only_case) {
    rules.needs_evidence = rules.needs_variety = false;
  }
  Tally tally(std::move(rules), examiner.device().description(), options.rerun);
  bool has_run = !options.only_case;
  while (auto recorded = reader.next_exam(op)) {
    if (options.only_case.value_or(recorded->number) != recorded->number) {
      continue;
    }
    has_run = true;
    Verdict verdict = examiner.examine(recorded->exam());
    if (!tally.add(recorded->number, {std::move(verdict), std::move(recorded->calls.front().call),
                                      recorded->origin})) {
      break;
    }
  }
  return has_run ? std::optional(tally.finish()) : std::nullopt;
}

class Summary {
 public:
  void add(const TestReport& report) {
    ++(!report.failure.empty() ? failed_ : report.is_skipped() ? skipped_ : passed_);
    cases_.agreed += report.agreed;
    cases_.refused += report.refused;
    cases_.outside_table += report.outside_table;
    for (const auto& [reason, count] : report.beyond_device) {
      cases_.beyond_device[reason] += count;
    }
    for (const auto& [notice, count] : report.notices) {
      cases_.notices[notice] += count;
    }
  }

  /// Returns whether the run passed. A run of nothing does not.
  bool print() const {
    for (const auto& [reason, count] : cases_.beyond_device) {
      std::cout << "This device cannot run " << count << " cases: " << reason << '\n';
    }
    for (const auto& [notice, count] : cases_.notices) {
      std::cout << count << " notices: " << notice << '\n';
    }
    std::cout << cases_.agreed << " cases matched ATen, " << cases_.refused
              << " were refused by both and " << cases_.outside_table << " lie outside the table\n"
              << passed_ << " passed, " << failed_ << " failed, " << skipped_ << " skipped\n";
    const bool has_run = failed_ + cases_.agreed + cases_.refused + cases_.outside_table > 0;
    if (!has_run || passed_ + failed_ == 0) {
      std::cout << "FAILED Nothing ran\n";
    }
    return has_run && passed_ > 0 && failed_ == 0;
  }

 private:
  TestReport cases_;
  int64_t passed_ = 0;
  int64_t failed_ = 0;
  int64_t skipped_ = 0;
};

bool replay(const Options& options) {
  check_bundle(options);
  Device device(options.device);
  std::cout << "Device: " << device.description() << '\n';
  Examiner examiner(device);
  Summary summary;
  std::string current;
  BundleReader reader(options.bundle);
  while (const auto test = reader.next_test()) {
    if (!options.chooses(test->rules)) {
      continue;
    }
    // If the driver crashes, the last line says where.
    if (std::exchange(current, test->rules.op) != test->rules.op) {
      std::cout << "Testing " << current << '\n' << std::flush;
    }
    if (const auto report = replay_test(reader, test->rules, examiner, options)) {
      summary.add(*report);
      if (!report->failure.empty()) {
        std::cout << "FAILED " << report->failure << "\n\n" << std::flush;
      }
    }
  }
  return summary.print();
}

}  // namespace
}  // namespace vkops::test

int main(int argc, char** argv) try {
  const auto options = vkops::test::parse_options(argc, argv);
  if (options.describes) {
    std::cout << vkops::test::to_json(vkops::Device(options.device)) << '\n';
    return EXIT_SUCCESS;
  }
  return vkops::test::replay(options) ? EXIT_SUCCESS : EXIT_FAILURE;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return EXIT_FAILURE;
}
