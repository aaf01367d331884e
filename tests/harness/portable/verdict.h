#pragma once

#include <optional>
#include <string>

#include "harness/portable/case.h"
#include "harness/portable/compare.h"
#include "harness/portable/error_map.h"

namespace vkops::test {

enum class Outcome : uint8_t {
  Agreed,        ///< both ran it, with matching results
  Refused,       ///< both rejected it
  OutsideTable,  ///< ATen ran it, but its dtypes or ranks are not in the support table
  BeyondDevice,  ///< this device cannot run it
  Lenient,       ///< ATen rejected it, but vkops ran it
  Wrong,
};

struct Verdict {
  Outcome outcome = Outcome::Agreed;
  std::string explanation = {};
  size_t results = 0;
  int64_t elements = 0;              ///< that were compared
  WorstError worst = {};             ///< of all results
  std::optional<ErrorMap> map = {};  ///< if some elements are wrong
};

struct Trial {
  Verdict verdict;
  std::optional<Case> call = {};
  std::string origin = {};  ///< where in the spec, for its own cases
};

}  // namespace vkops::test
