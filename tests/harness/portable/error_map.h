// Where the wrong elements of a result lie, small enough to keep for every failure.
#pragma once

#include <string>
#include <vector>

#include "harness/portable/compare.h"

namespace vkops::test {

/// Each character stands for a block of elements: '0' if none is wrong, '9' if all are, a digit
/// between for a share between, and a space if the block lies past the tensor's end.
struct ErrorMap {
  Sizes sizes;
  int64_t wrong = 0;
  int64_t row_length = 1;  ///< the last dim, or the length at which a long vector wraps
  int64_t block_rows = 1;
  int64_t block_columns = 1;
  std::vector<std::string> grid = {};  ///< the tensor as rows, in row-major order
  std::vector<std::string> dims = {};  ///< for each dim, equal runs of its indices
};

ErrorMap map_errors(const Sizes& sizes, const std::vector<Deviation>& mismatches);

}  // namespace vkops::test
