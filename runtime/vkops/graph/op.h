// The tables that the generator writes for each op, and the lookup by name.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "vkops/graph/argument.h"
#include "vkops/graph/kernel.h"

namespace vkops {

class Call;
struct Operand;

enum class ParameterType : uint8_t {
  Tensor,
  Tensors,
  OptionalTensors,
  Scalar,
  Int,
  Float,
  Bool,
  Ints,
  Floats,
  Bools,
  Text,
  Dtype,
  Ignored,  ///< layout, device, memory format and pinning: results are dense, on the graph's device
};

struct DefaultArgument {
  ArgumentKind kind = ArgumentKind::Default;  ///< Default if the schema has none
  std::span<const Scalar> numbers = {};
  std::string_view text = {};
};

struct Parameter {
  std::string_view name;
  ParameterType type;
  bool optional = false;
  bool keyword_only = false;
  uint8_t length = 0;  ///< N of `int[N]`: a single number stands for N of them
  /// Takes part in deciding the call's dtype. A dtype argument that does so overrides the rest.
  bool promotes = false;
  /// A number that ATen rounds to the call's dtype before it computes.
  bool rounded = false;
  DtypeSet dtypes = {};  ///< of a tensor that does not follow the call's dtype
  std::span<const std::string_view> choices = {};
  DefaultArgument fallback = {};
};

/// One row of the support table.
struct Signature {
  Dtype input;                                  ///< the dtype of the arguments, after promotion
  Dtype dtype;                                  ///< the dtype that they are converted to
  std::array<std::optional<Dtype>, 4> results;  ///< empty for `dtype`
};

struct OpKernel {
  const Kernel* kernel;
  std::span<const Variant> variants;
};

struct Op {
  std::string_view name;
  std::string_view schema;
  std::span<const Parameter> parameters;
  bool returns_list;
  bool mixes_dtypes;
  bool narrows_float64;
  bool runs_on_textures;
  std::span<const Signature> signatures;
  std::span<const OpKernel> kernels;
  std::string_view fault;  ///< what it means if a formula calls fault()
  /// Checks the arguments, and adds the dispatches that compute the results to the call's plan.
  std::vector<Operand> (*plan)(Call& call);

  const Signature* signature(Dtype input) const;
  /// The position of a parameter. The error lists the names.
  size_t position(std::string_view parameter) const;
};

/// The ops of this build, sorted by name.
std::span<const Op* const> all_ops();

/// Looks up a name such as "aten.add.Tensor". Throws Unsupported if there is none.
const Op& find_op(std::string_view name);

}  // namespace vkops
