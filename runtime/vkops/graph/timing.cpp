#include "vkops/graph/timing.h"

#include <iomanip>
#include <sstream>
#include <vector>

#include "vkops/base/text.h"

namespace vkops {
namespace {

constexpr double kMicroseconds = 1e6;

std::string describe(const TensorInfo& result) { return concat(result.dtype, " ", result.sizes); }

}  // namespace

std::string timing_table(std::span<const Timing> timings) {
  double total = 0;
  for (const Timing& timing : timings) {
    total += timing.seconds;
  }
  std::ostringstream table;
  table << std::fixed << std::setprecision(1) << "        us  share  steps  op and result\n";
  for (const Timing& timing : timings) {
    table << std::setw(10) << timing.seconds * kMicroseconds << std::setw(6)
          << 100 * timing.seconds / total << '%' << std::setw(7) << timing.steps << "  "
          << timing.name << "  " << describe(timing.result) << '\n';
  }
  table << std::setw(10) << total * kMicroseconds << " in all\n";
  return table.str();
}

// Op names are identifiers and dots, so nothing needs escaping.
std::string timing_trace(std::span<const Timing> timings) {
  std::vector<std::string> events;
  for (const Timing& timing : timings) {
    events.push_back(concat(R"({"ph": "X", "pid": 1, "tid": 1, "name": ")", timing.name,
                            R"(", "ts": )", timing.start * kMicroseconds, R"(, "dur": )",
                            timing.seconds * kMicroseconds, R"(, "args": {"result": ")",
                            describe(timing.result), R"("}})"));
  }
  return concat(R"({"displayTimeUnit": "ns", "traceEvents": [)", join(events), "]}\n");
}

}  // namespace vkops
