// The tables that the generator writes for each kernel.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "vkops/base/dtype.h"
#include "vkops/tensor/placement.h"
#include "vkops/vk/policy.h"

namespace vkops {

enum class Access : uint8_t { Read, Write, ReadWrite };

/// How a binding's dtype and a tensor's must agree.
enum class Match : uint8_t {
  Dtype,
  Width,  ///< the kernel moves bits
  Any,    ///< the kernel declares the buffer itself
};

struct Binding {
  std::string_view name;
  Dtype dtype;
  Storage storage;
  Access access;
  Match match;
  /// The tensor's dtype chooses among the variants. Otherwise the tensor is converted to fit.
  bool selects;
  /// The kernel can read a buffer of bytes in its place, which spares a cast.
  bool widens;
};

/// One compiled form of a kernel.
struct Variant {
  std::string_view name;
  std::optional<Dtype> dtype;  ///< the call's dtype, if the variant depends on it
  Storage storage;
  Features features;
  bool reports_faults;
  std::span<const Binding> bindings;
};

struct Kernel {
  std::string_view name;
  uint32_t workgroup;
  uint32_t shared_bytes;
  bool is_random;
  /// Empty if specs fill the kernel in, which gives each op variants of its own.
  std::span<const Variant> variants;
};

}  // namespace vkops
