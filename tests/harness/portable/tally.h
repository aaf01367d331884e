// Sums up the verdicts of one test, and decides whether it passed.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "harness/portable/verdict.h"

namespace vkops::test {

struct TestReport {
  int64_t agreed = 0;
  int64_t refused = 0;        ///< by both sides
  int64_t outside_table = 0;  ///< valid calls whose promoted dtype or rank vkops lacks
  std::map<std::string, int64_t> beyond_device;  ///< cases, by reason
  std::map<std::string, int64_t> notices;
  std::string failure;  ///< empty if it passed
  WorstError worst;
  std::optional<ErrorMap> map;  ///< of the case that failed

  /// Counts a verdict. Returns false if it fails the test.
  bool add(const Verdict& verdict, bool is_strict);
  bool is_skipped() const { return failure.empty() && agreed == 0 && !beyond_device.empty(); }
};

/// A test's name, and what it demands beyond the verdicts on its cases.
struct TestRules {
  std::string op;
  std::string name;
  std::string spec;             ///< the file and line
  bool is_strict;               ///< running a call that ATen rejects is a failure
  bool is_written;              ///< its cases are the spec's own
  bool needs_evidence;          ///< some case must agree with ATen
  bool needs_variety;           ///< some input must hold different values
  std::vector<Dtype> omitted;   ///< for these, a written case may lie outside the table
  std::optional<Dtype> proves;  ///< only a case that compares elements of this dtype is evidence
};

class Tally {
 public:
  /// A failure names the `device`, and ends with a command that starts with `rerun`.
  Tally(TestRules rules, std::string device, std::string rerun)
      : rules_(std::move(rules)), device_(std::move(device)), rerun_(std::move(rerun)) {}

  /// Returns false if the trial fails the test.
  bool add(int64_t number, Trial trial);
  TestReport finish() const;

 private:
  std::string describe_failure(int64_t number, const Trial& trial) const;
  void note_variety(const Case& call);

  TestRules rules_;
  std::string device_;
  std::string rerun_;
  TestReport report_;
  int64_t trials_ = 0;
  bool has_evidence_ = false;
  bool could_vary_ = false;
  bool varies_ = false;
};

}  // namespace vkops::test
