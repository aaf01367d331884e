#include "vkops/vk/vulkan.h"

#include "vkops/base/error.h"

namespace vkops::vk {

void fail_with(vulkan::Result result, std::string_view action) {
  const std::string code = vulkan::to_string(result);
  switch (result) {
    case vulkan::Result::eErrorOutOfHostMemory:
    case vulkan::Result::eErrorOutOfDeviceMemory:
      fail<OutOfMemory>("out of memory while ", action, " (", code, ")");
    case vulkan::Result::eErrorDeviceLost:
      fail<DeviceLost>("the device was lost while ", action, "; create a new Device");
    default:
      fail<DeviceError>("Vulkan failed while ", action, " (", code, ")");
  }
}

}  // namespace vkops::vk
