// Makes a whole case from a suite's recipe.
#pragma once

#include <optional>

#include "harness/choices.h"
#include "harness/data.h"
#include "harness/portable/case.h"
#include "harness/suite.h"

namespace vkops::test {

struct Scenario {
  Dtype dtype;
  GraphOptions options = {};
  std::optional<Pattern> pattern = {};  ///< any general one, if empty
  bool is_mixed = false;
  bool is_spoiled = false;
};

Case derive(const Suite& suite, const Scenario& scenario, Choices& choices);

/// The options under which the device holds `dtype` in a narrower one.
GraphOptions narrowing(Dtype dtype, Placement placement);

}  // namespace vkops::test
