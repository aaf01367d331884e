// What a device offers, and what vkops chooses to use of it. Nothing here calls Vulkan.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace vkops {

/// A set of optional device features.
using Features = uint32_t;
inline constexpr Features kInt64 = 1U << 0;
inline constexpr Features kSubgroup = 1U << 1;  ///< basic, arithmetic and shuffle operations
/// Cooperative matrices of that dtype, with float32 sums.
inline constexpr Features kFloat16Matrix = 1U << 2;
inline constexpr Features kBfloat16Matrix = 1U << 3;
inline constexpr Features kStorage16 = 1U << 4;  ///< 16-bit loads and stores in buffers

std::string feature_names(Features features);

struct Limits {
  uint64_t buffer_bytes;
  uint64_t allocation_bytes;
  uint32_t image_2d;
  uint32_t image_3d;
  uint32_t storage_buffers;  ///< in one kernel
  uint32_t storage_images;   ///< in one kernel
  uint32_t workgroup;        ///< invocations
  uint32_t shared_bytes;
  std::array<uint32_t, 3> groups;
};

/// The product that the lanes of a subgroup compute together.
struct MatrixShape {
  uint32_t rows = 0;
  uint32_t columns = 0;
  uint32_t terms = 0;
  uint32_t lanes = 0;
};

/// A snapshot of a physical device.
struct Capabilities {
  std::string name;
  std::string driver;
  uint32_t vendor_id = 0;
  bool is_cpu = false;
  Features features = 0;
  Limits limits{};
  uint32_t subgroup_size = 0;
  uint64_t offset_alignment = 0;  ///< of a range of a buffer that a kernel binds
  double timestamp_ns = 0;        ///< per tick; 0 if the queue has no timestamps
  MatrixShape matrix{};
};

/// A weaker device to imitate.
enum class Profile : uint8_t {
  Native,
  Phone,    ///< subgroups and 16-bit storage, with a mid-range Android GPU's limits
  Minimum,  ///< what Vulkan 1.1 guarantees
};

std::string_view to_text(Profile profile);
Profile parse_profile(std::string_view name);

struct Policy {
  Features features = 0;
  Limits limits{};
  /// packHalf2x16 rounds to nearest even and keeps subnormals. Vulkan promises neither.
  bool exact_half_packing = false;
  /// How far memory-bound kernels unroll. It hides a GPU's latency, and only slows a CPU's JIT.
  uint32_t loads_in_flight = 4;
  /// Kernels avoid long unrolled code: lavapipe takes some milliseconds to compile each load.
  bool short_code = false;
  /// Under GraphOptions::poison, kernels check each access. A GPU tests the pipelines that ship.
  bool checks_bounds = false;
  /// An invocation can keep 128 sums without spilling. A CPU claims so, to test that path.
  bool has_many_registers = false;
  /// No thread creates anything during another's submission: see docs/runtime.md. A CPU claims so,
  /// to test that path.
  bool submits_alone = false;
  MatrixShape matrix{};
};

Policy choose_policy(const Capabilities& capabilities, Profile profile);

}  // namespace vkops
