#include "vkops/vk/policy.h"

#include <algorithm>
#include <vector>

#include "vkops/base/names.h"

namespace vkops {
namespace {

constexpr uint32_t kNvidia = 0x10DE;

constexpr Limits kMinimumLimits{.buffer_bytes = 1U << 27,
                                .allocation_bytes = 1U << 30,
                                .image_2d = 4096,
                                .image_3d = 256,
                                .storage_buffers = 4,
                                .storage_images = 4,
                                .workgroup = 128,
                                .shared_bytes = 16384,
                                .groups = {65535, 65535, 65535}};

constexpr Limits kPhoneLimits{.buffer_bytes = 1U << 27,
                              .allocation_bytes = 1U << 30,
                              .image_2d = 16384,
                              .image_3d = 2048,
                              .storage_buffers = 24,
                              .storage_images = 8,
                              .workgroup = 512,
                              .shared_bytes = 32768,
                              .groups = {65535, 65535, 65535}};

Limits lesser(const Limits& a, const Limits& b) {
  using std::min;
  return {min(a.buffer_bytes, b.buffer_bytes),
          min(a.allocation_bytes, b.allocation_bytes),
          min(a.image_2d, b.image_2d),
          min(a.image_3d, b.image_3d),
          min(a.storage_buffers, b.storage_buffers),
          min(a.storage_images, b.storage_images),
          min(a.workgroup, b.workgroup),
          min(a.shared_bytes, b.shared_bytes),
          {min(a.groups[0], b.groups[0]), min(a.groups[1], b.groups[1]),
           min(a.groups[2], b.groups[2])}};
}

}  // namespace

std::string feature_names(Features features) {
  constexpr std::array<std::string_view, 5> kNames{"int64", "subgroup", "float16_matrix",
                                                   "bfloat16_matrix", "storage16"};
  std::vector<std::string_view> names;
  for (size_t bit = 0; bit < kNames.size(); ++bit) {
    if ((features >> bit & 1U) != 0) {
      names.push_back(kNames[bit]);
    }
  }
  return join(names);
}

std::string_view to_text(Profile profile) {
  constexpr std::array<std::string_view, 3> kNames{"native", "phone", "minimum"};
  return kNames.at(static_cast<size_t>(profile));
}

Profile parse_profile(std::string_view name) {
  return find_by_name(std::array{Profile::Native, Profile::Phone, Profile::Minimum}, "profile",
                      name);
}

Policy choose_policy(const Capabilities& capabilities, Profile profile) {
  Policy policy{
      .features = capabilities.features,
      .limits = capabilities.limits,
      .exact_half_packing = capabilities.vendor_id == kNvidia && profile == Profile::Native,
      .loads_in_flight = capabilities.is_cpu ? 2U : 4U,
      .short_code = capabilities.is_cpu,
      .checks_bounds = capabilities.is_cpu,
      .has_many_registers = capabilities.vendor_id == kNvidia || capabilities.is_cpu,
      .submits_alone = capabilities.vendor_id == kNvidia || capabilities.is_cpu,
      .matrix = capabilities.matrix};
  if (profile != Profile::Native) {
    const bool is_phone = profile == Profile::Phone;
    policy.features &= is_phone ? kSubgroup | kStorage16 : 0;
    policy.limits = lesser(policy.limits, is_phone ? kPhoneLimits : kMinimumLimits);
  }
  return policy;
}

}  // namespace vkops
