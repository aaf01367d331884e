// Runs a case on the device and in ATen, and compares.
#pragma once

#include <optional>
#include <set>
#include <string>

#include "harness/case.h"
#include "harness/execution.h"
#include "harness/suite.h"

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
  int64_t elements = 0;  ///< that were compared
};

class Judge {
 public:
  /// `shaders` replaces built-in modules; it may be null.
  Judge(Device& device, const ShaderPack* shaders) : device_(device), shaders_(shaders) {}

  Verdict judge(const Suite& suite, Case call);
  /// Builds one graph for `first`, and judges it as `first`, `second`, then `first` again.
  Verdict judge_resized(const Suite& suite, Case first, const Case& second);

  Device& device() const { return device_; }
  /// The variants that were dispatched since the last call.
  std::set<std::string_view> take_dispatched() { return std::exchange(dispatched_, {}); }

 private:
  Verdict judge_in(const Suite& suite, const Case& call, const Case* spare,
                   std::optional<Execution>& execution);

  Device& device_;
  const ShaderPack* shaders_;
  std::set<std::string_view> dispatched_;
};

}  // namespace vkops::test
