#include "harness/settings.h"

#include <getopt.h>

#include <array>
#include <functional>

#include "vkops/base/error.h"

namespace vkops::test {

Settings parse_settings(int argc, char** argv) {
  Settings settings;
  struct Flag {
    const char* name;
    int argument;
    std::function<void()> apply;
  };
  const std::vector<Flag> flags{
      {"profile", required_argument, [&] { settings.device.profile = parse_profile(optarg); }},
      {"no-validation", no_argument, [&] { settings.device.validate = false; }},
      {"strict", no_argument, [&] { settings.strict = true; }},
      {"seed", required_argument, [&] { settings.seed = std::stoull(optarg); }},
      {"case", required_argument, [&] { settings.only_case = std::stoll(optarg); }},
      {"results", required_argument, [&] { settings.results = optarg; }},
      {"record", required_argument, [&] { settings.record = optarg; }},
      {"shaders", required_argument, [&] { settings.shaders = optarg; }},
      {"rerun", required_argument, [&] { settings.rerun = optarg; }},
      {"fuzz", required_argument, [&] { settings.fuzz_cases = std::stoll(optarg); }},
      {"fuzz-seconds", required_argument, [&] { settings.fuzz_seconds = std::stod(optarg); }},
  };
  std::vector<option> options(flags.size() + 1);
  for (size_t i = 0; i < flags.size(); ++i) {
    options[i] = {flags[i].name, flags[i].argument, nullptr, 0};
  }
  int index = 0;
  for (int code = 0; (code = getopt_long(argc, argv, "", options.data(), &index)) != -1;) {
    require(code == 0, "the options are listed in tests/harness/settings.h");
    flags.at(index).apply();
  }
  return settings;
}

}  // namespace vkops::test
