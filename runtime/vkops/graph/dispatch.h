// Turns a request to run a kernel into a step of a plan.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "vkops/graph/kernel.h"
#include "vkops/graph/operand.h"
#include "vkops/graph/params.h"

namespace vkops {

struct Plan;

/// A smaller tensor is cast for a binding that widens, since it does not repay the pipeline.
inline constexpr int64_t kFewestWidened = 1 << 16;

struct Launch {
  const Kernel* kernel;
  std::span<const Variant> variants;
  Dtype dtype;      ///< the key, with `storage`
  Storage storage;  ///< a kernel that lacks it runs on buffers
  std::vector<Operand> tensors;
  int64_t groups;
  std::vector<uint32_t> constants = {};
  ParamWriter params = {};
  std::string fault = {};
};

/// Describes a dispatch of the kernel that the generated struct `Params` belongs to.
template <typename Params>
Launch make_launch(const Params& params, Dtype dtype, Storage storage, std::vector<Operand> tensors,
                   int64_t groups) {
  Launch launch{&Params::kernel, Params::kernel.variants, dtype,
                storage,         std::move(tensors),      groups};
  params.write(launch.constants, launch.params);
  return launch;
}

/// Picks the variant, and converts each tensor whose dtype or storage differs from its binding's.
void dispatch(Plan& plan, Launch launch);

}  // namespace vkops
