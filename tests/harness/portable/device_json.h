#pragma once

#include <string>

#include "vkops/vk/device.h"

namespace vkops::test {

/// The device's name, and the features and limits that decide which kernels it can run.
std::string to_json(const Device& device);

}  // namespace vkops::test
