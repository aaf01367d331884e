#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "vkops/vk/device.h"

namespace vkops::test {

/// The options of the suites' program, besides GoogleTest's own.
struct Settings {
  DeviceOptions device = {.validate = true};  ///< --profile NAME, --no-validation
  bool strict = false;                        ///< --strict: a user's op may not be lenient either
  uint64_t seed = 0;                          ///< --seed N
  std::optional<int64_t> only_case;           ///< --case N
  std::string results;                        ///< --results FILE: one line of JSON for each event
  std::string record;   ///< --record DIR: writes each test there, and opens no device
  std::string shaders;  ///< --shaders PACK: replaces built-in modules
  std::string rerun = "./vkops check";  ///< --rerun TEXT: how a rerun command starts
  std::optional<int64_t> fuzz_cases;    ///< --fuzz N: fuzzes each op, in place of its suite
  double fuzz_seconds = 1e9;            ///< --fuzz-seconds S, for each op
};

Settings parse_settings(int argc, char** argv);

}  // namespace vkops::test
