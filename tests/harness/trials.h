// The numbered cases that make up each kind of test.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "harness/judge.h"

namespace vkops::test {

struct Trials {
  int64_t count;
  /// A trial depends on its number alone, so that one can be rerun.
  std::function<Trial(int64_t number)> run;
};

Trials trials_of(Judge& judge, const Suite& suite, const Test& test, uint64_t seed);

}  // namespace vkops::test
