#include "harness/suite.h"

#include <algorithm>

#include "vkops/base/error.h"

namespace vkops::test {
namespace {

std::vector<const Suite*>& registry() {
  static std::vector<const Suite*> suites;
  return suites;
}

}  // namespace

bool register_suite(const Suite& suite) {
  registry().insert(std::ranges::upper_bound(registry(), suite.op, {}, &Suite::op), &suite);
  return true;
}

const std::vector<const Suite*>& all_suites() { return registry(); }

const Suite& find_suite(std::string_view op) {
  const auto found = std::ranges::find(registry(), op, &Suite::op);
  require(found != registry().end(), "this build has no suite for ", op);
  return **found;
}

}  // namespace vkops::test
