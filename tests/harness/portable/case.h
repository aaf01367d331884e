// One call of an op, with all its data.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "harness/portable/host_tensor.h"
#include "vkops/graph/op.h"
#include "vkops/graph/options.h"

namespace vkops::test {

using CaseArgument = BasicArgument<HostTensor>;

/// A weakening of the device's policy for one case.
enum class Handicap : uint8_t {
  None,
  NoSubgroups,  ///< the portable variants run
  TinyLimits,   ///< workgroups and textures are folded
};

inline constexpr std::array kHandicaps{Handicap::None, Handicap::NoSubgroups, Handicap::TinyLimits};
std::string_view to_text(Handicap handicap);

/// The second is large and negative in every dtype.
inline constexpr std::array<uint32_t, 2> kPoisons{kNanPoison, 0xFB80FB80};

struct Case {
  const Op* op = nullptr;
  std::vector<CaseArgument> arguments;  ///< one for each parameter
  GraphOptions options = {.poison = kPoisons[0]};
  Handicap handicap = Handicap::None;
  HostForm readback = HostForm::Dense;
  bool expects_error = false;
  bool expects_equal = false;  ///< Rule::Equal takes the place of Rule::Ulp
  double flops = 0;

  /// Calls visit(parameter, tensor) for each tensor.
  template <typename Self, typename Visit>
  static void for_each_tensor(Self& call, Visit visit) {
    for (size_t position = 0; position < call.arguments.size(); ++position) {
      for (auto& tensor : call.arguments[position].tensors) {
        if (tensor) {
          visit(call.op->parameters[position], *tensor);
        }
      }
    }
  }

  /// The arguments' dtype after promotion.
  Dtype common_dtype() const;
  int64_t input_elements() const;
};

/// The `dtypes` of a spec's case, which runs once for each.
std::vector<Dtype> case_dtypes(std::string_view json_text, const std::vector<Dtype>& otherwise);

/// Tensors that name no dtype take `dtype`.
Case parse_case(const Op& op, std::string_view json_text, Dtype dtype);

/// One line of YAML for a spec's `cases`. Tensors with more than `most_values` show none.
std::string to_yaml(const Case& call, int64_t most_values);

}  // namespace vkops::test
