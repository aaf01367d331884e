#pragma once

#include <cstdint>
#include <optional>

#include "vkops/base/dtype.h"
#include "vkops/tensor/placement.h"
#include "vkops/vk/policy.h"

namespace vkops {

class ShaderPack;

/// NaN in every floating dtype, and a large positive integer.
inline constexpr uint32_t kNanPoison = 0x7FFF7FFF;

struct GraphOptions {
  /// Of inputs and constants, unless they name their own. Results follow their first operand.
  Placement placement = {};
  /// Holds int64 as int32 and float64 as float32.
  bool narrow_64bit = false;
  /// Holds float32 as float16.
  bool force_fp16 = false;
  /// The most staging memory that prepacking a constant takes.
  uint64_t prepack_chunk_bytes = 16U << 20;

  /// Tensors whose lifetimes do not overlap share memory.
  bool reuse_memory = true;
  /// For tests: fills tensors and padding with this word before each run, and surrounds buffers
  /// with guard regions that are checked after it. Memory is not reused. A word with its top bit
  /// set also reverses the order of workgroups, which shows writes into another group's share.
  std::optional<uint32_t> poison = {};
  /// For tests: a weaker policy than the device's.
  std::optional<Policy> policy = {};
  /// For tests: modules that replace the built-in ones of the same name.
  const ShaderPack* shaders = nullptr;

  /// The dtype in which the device holds a tensor.
  Dtype stored(Dtype dtype) const {
    if (narrow_64bit && element_size(dtype) == 8) {
      return dtype == Dtype::Int64 ? Dtype::Int32 : Dtype::Float32;
    }
    return force_fp16 && dtype == Dtype::Float32 ? Dtype::Float16 : dtype;
  }
};

}  // namespace vkops
