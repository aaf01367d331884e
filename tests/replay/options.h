#pragma once

#include <optional>
#include <set>
#include <string>

#include "harness/portable/tally.h"
#include "vkops/vk/device.h"

namespace vkops::test {

struct Options {
  std::string bundle;
  std::set<std::string> ops;
  std::string only = "*";
  std::optional<int64_t> only_case;
  DeviceOptions device;
  std::string rerun;
  bool describes = false;

  bool chooses(const TestRules& test) const;
};

/// Throws the usage if the arguments make no sense.
Options parse_options(int argc, char** argv);

}  // namespace vkops::test
