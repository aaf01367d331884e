// Runs one named test, or fuzzes one op, and sums up what happened.
#pragma once

#include <map>
#include <set>
#include <string>

#include "harness/settings.h"
#include "harness/trials.h"

namespace vkops::test {

struct TestReport {
  int64_t agreed = 0;
  int64_t refused = 0;        ///< by both sides
  int64_t outside_table = 0;  ///< valid calls whose promoted dtype or rank vkops lacks
  std::map<std::string, int64_t> beyond_device;  ///< cases, by reason
  std::map<std::string, int64_t> notices;
  std::string failure;  ///< empty if it passed

  /// Counts a verdict. Returns false if it fails the test.
  bool add(const Verdict& verdict, bool is_strict);
  bool is_skipped() const { return failure.empty() && agreed == 0 && !beyond_device.empty(); }
};

TestReport run_test(Judge& judge, const Suite& suite, const Test& test, const Settings& settings);

/// Random calls. A failure is shrunk, and reported as a case for the spec.
TestReport fuzz(Judge& judge, const Suite& suite, const Settings& settings);

}  // namespace vkops::test
