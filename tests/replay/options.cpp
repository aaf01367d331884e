#include "replay/options.h"

#include <fnmatch.h>
#include <getopt.h>

#include <array>
#include <charconv>

#include "vkops/base/error.h"

namespace vkops::test {
namespace {

constexpr std::string_view kUsage = R"(usage: vkops_replay BUNDLE [OP...] [OPTION...]
       vkops_replay --describe [--profile NAME]

  OP              a full name, such as aten.add.Tensor; the default is all
  --only GLOB     tests whose name matches, such as 'float16_*'
  --case TEST/N   one case, as a failure prints it
  --profile NAME  imitate a weaker device: phone or minimum
  --validation    run under the Vulkan validation layer
  --rerun TEXT    how the command that ends a failure starts
  --describe      print the device as JSON, for `vkops support --device-file`)";

void parse_case(std::string_view text, Options& options) {
  const size_t slash = text.find('/');
  const char* end = text.data() + text.size();
  const auto [stop, error] =
      std::from_chars(text.data() + (slash + 1), end, options.only_case.emplace());
  require(slash != std::string_view::npos && error == std::errc() && stop == end, "--case is '",
          text, "', but must look like float32_buffer/7");
  options.only = text.substr(0, slash);
}

std::string shell_quoted(std::string_view word) {
  std::string quoted;
  for (const char letter : word) {
    quoted += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
  }
  return concat("'", quoted, "'");
}

}  // namespace

bool Options::chooses(const TestRules& test) const {
  return (ops.empty() || ops.contains(test.op)) && fnmatch(only.c_str(), test.name.c_str(), 0) == 0;
}

Options parse_options(int argc, char** argv) {
  constexpr std::array<option, 7> kFlags{{{"only", required_argument, nullptr, 'o'},
                                          {"case", required_argument, nullptr, 'c'},
                                          {"profile", required_argument, nullptr, 'p'},
                                          {"validation", no_argument, nullptr, 'v'},
                                          {"rerun", required_argument, nullptr, 'r'},
                                          {"describe", no_argument, nullptr, 'd'}}};
  Options options;
  for (int code = 0; (code = getopt_long(argc, argv, "", kFlags.data(), nullptr)) != -1;) {
    switch (code) {
      case 'o':
        options.only = optarg;
        break;
      case 'c':
        parse_case(optarg, options);
        break;
      case 'p':
        options.device.profile = parse_profile(optarg);
        break;
      case 'v':
        options.device.validate = true;
        break;
      case 'r':
        options.rerun = optarg;
        break;
      case 'd':
        options.describes = true;
        break;
      default:
        fail(kUsage);
    }
  }
  require(options.describes == (optind == argc), kUsage);
  if (!options.describes) {
    options.bundle = argv[optind];
    options.ops = {argv + optind + 1, argv + argc};
  }
  if (options.rerun.empty()) {
    options.rerun = concat(shell_quoted(argv[0]), " ", shell_quoted(options.bundle), " --profile ",
                           options.device.profile, options.device.validate ? " --validation" : "");
  }
  return options;
}

}  // namespace vkops::test
