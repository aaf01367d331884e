// Says what went wrong in a case.
#pragma once

#include <string>
#include <vector>

#include "harness/portable/case.h"
#include "harness/portable/compare.h"

namespace vkops::test {

/// The dtype, the shape and any quantization.
std::string describe(const TensorInfo& info);

/// How many elements differ, and the worst one with its error and, if `is_pointwise`, its inputs.
std::string explain(const Case& call, bool is_pointwise, const HostTensor& actual,
                    const Expected& expected, const std::vector<Deviation>& mismatches);

}  // namespace vkops::test
