#include "harness/portable/device_json.h"

#include <nlohmann/json.hpp>

namespace vkops::test {

std::string to_json(const Device& device) {
  const Policy& policy = device.policy();
  const Limits& limits = policy.limits;
  nlohmann::json json{{"name", device.description()},
                      {"features", nlohmann::json::array()},
                      {"limits",
                       {{"storage_buffers", limits.storage_buffers},
                        {"storage_images", limits.storage_images},
                        {"workgroup", limits.workgroup},
                        {"shared_bytes", limits.shared_bytes},
                        {"buffer_bytes", limits.buffer_bytes},
                        {"image_2d", limits.image_2d},
                        {"image_3d", limits.image_3d}}}};
  for (Features feature = 1; feature != 0; feature <<= 1) {
    if ((policy.features & feature) != 0) {
      json["features"].push_back(feature_names(feature));
    }
  }
  return json.dump(2, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace vkops::test
