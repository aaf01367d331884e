#pragma once

#include <span>
#include <string>
#include <string_view>

#include "vkops/graph/value.h"

namespace vkops {

/// The GPU's time for one op, upload or download.
struct Timing {
  std::string_view name;
  TensorInfo result = {};  ///< the first
  int64_t steps = 0;       ///< dispatches and copies
  double start = 0;        ///< seconds into the run
  double seconds = 0;
};

/// One line for each timing, and the total.
std::string timing_table(std::span<const Timing> timings);

/// JSON in the Trace Event Format, which Perfetto and chrome://tracing open.
std::string timing_trace(std::span<const Timing> timings);

}  // namespace vkops
