// Runs one named test, or fuzzes one op, and sums up what happened.
#pragma once

#include "harness/portable/tally.h"
#include "harness/settings.h"
#include "harness/trials.h"

namespace vkops::test {

/// With a judge that records, it writes the test into the folder `settings.record`.
TestReport run_test(Judge& judge, const Suite& suite, const Test& test, const Settings& settings);

/// Random calls. A failure is shrunk, and reported as a case for the spec.
TestReport fuzz(Judge& judge, const Suite& suite, const Settings& settings);

}  // namespace vkops::test
