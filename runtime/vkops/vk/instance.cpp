#include "vkops/vk/instance.h"

#include <algorithm>
#include <optional>
#include <tuple>
#include <utility>

#include "vkops/base/error.h"
#include "vkops/vk/matrices.h"

namespace vkops::vk {
namespace {

constexpr const char* kValidationLayer = "VK_LAYER_KHRONOS_validation";
constexpr std::string_view kHowToGetADevice =
    "Install your GPU's Vulkan driver, or the software driver lavapipe (Debian: "
    "mesa-vulkan-drivers; conda-forge: mesa-lavapipe). ./vkops brings its own lavapipe, unless "
    "VKOPS_ENV=system, VK_DRIVER_FILES or VK_ICD_FILENAMES is set.";

vulkan::UniqueInstance create_instance(bool validate) {
  const vulkan::ApplicationInfo application("vkops", 0, "vkops", 0, VK_API_VERSION_1_1);
  const vulkan::Bool32 on = VK_TRUE;
  const vulkan::Bool32 off = VK_FALSE;
  const auto setting = [](const char* name, const vulkan::Bool32& value) {
    return vulkan::LayerSettingEXT(kValidationLayer, name, vulkan::LayerSettingTypeEXT::eBool32, 1,
                                   &value);
  };
  const std::array settings{setting("unique_handles", off), setting("validate_sync", on),
                            setting("syncval_shader_accesses_heuristic", on),
                            setting("enable_message_limit", off)};
  const vulkan::LayerSettingsCreateInfoEXT layer_settings(settings);
  const std::array extensions{VK_EXT_DEBUG_UTILS_EXTENSION_NAME,
                              VK_EXT_LAYER_SETTINGS_EXTENSION_NAME};
  try {
    return vulkan::createInstanceUnique(
        validate ? vulkan::InstanceCreateInfo({}, &application, kValidationLayer, extensions,
                                              &layer_settings)
                 : vulkan::InstanceCreateInfo({}, &application));
  } catch (const vulkan::IncompatibleDriverError&) {
    fail<DeviceError>("no Vulkan driver was found. ", kHowToGetADevice);
  } catch (const vulkan::LayerNotPresentError&) {
    fail<DeviceError>(
        "the Vulkan validation layer was not found. Install the Vulkan SDK or the package "
        "vulkan-validation-layers, and name its folder in VK_ADD_LAYER_PATH.");
  }
}

template <typename Properties>
Properties query(vulkan::PhysicalDevice device) {
  return device.getProperties2<vulkan::PhysicalDeviceProperties2, Properties>()
      .template get<Properties>();
}

bool meets_baseline(vulkan::PhysicalDevice device) {
  return device.getProperties().apiVersion >= VK_API_VERSION_1_1 &&
         has_extension(device, VK_KHR_SHADER_FLOAT_CONTROLS_EXTENSION_NAME) &&
         query<vulkan::PhysicalDeviceFloatControlsProperties>(device)
                 .shaderSignedZeroInfNanPreserveFloat32 == VK_TRUE;
}

Features read_features(vulkan::PhysicalDevice device) {
  using Operation = vulkan::SubgroupFeatureFlagBits;
  const auto wanted = Operation::eBasic | Operation::eArithmetic | Operation::eShuffle;
  const auto subgroup = query<vulkan::PhysicalDeviceSubgroupProperties>(device);
  const auto storage = features_of<vulkan::PhysicalDevice16BitStorageFeatures>(device);
  return (device.getFeatures().shaderInt64 == VK_TRUE ? kInt64 : 0) |
         (storage.storageBuffer16BitAccess == VK_TRUE ? kStorage16 : 0) |
         ((subgroup.supportedOperations & wanted) == wanted ? kSubgroup : 0);
}

std::string read_driver(vulkan::PhysicalDevice device) {
  if (!has_extension(device, VK_KHR_DRIVER_PROPERTIES_EXTENSION_NAME)) {
    return "unknown driver";
  }
  const auto driver = query<vulkan::PhysicalDeviceDriverProperties>(device);
  return concat(driver.driverName.data(), " ", driver.driverInfo.data());
}

Capabilities read_capabilities(vulkan::PhysicalDevice device, bool has_timestamps) {
  const auto properties = device.getProperties();
  const auto& limits = properties.limits;
  const uint64_t allocation =
      query<vulkan::PhysicalDeviceMaintenance3Properties>(device).maxMemoryAllocationSize;
  return {
      .name = properties.deviceName,
      .driver = read_driver(device),
      .vendor_id = properties.vendorID,
      .is_cpu = properties.deviceType == vulkan::PhysicalDeviceType::eCpu,
      .features = read_features(device),
      .limits = {.buffer_bytes = std::min<uint64_t>(limits.maxStorageBufferRange, allocation),
                 .allocation_bytes = allocation,
                 .image_2d = limits.maxImageDimension2D,
                 .image_3d = limits.maxImageDimension3D,
                 .storage_buffers = limits.maxPerStageDescriptorStorageBuffers,
                 .storage_images = limits.maxPerStageDescriptorStorageImages,
                 .workgroup = std::min(limits.maxComputeWorkGroupInvocations,
                                       limits.maxComputeWorkGroupSize[0]),
                 .shared_bytes = limits.maxComputeSharedMemorySize,
                 .groups = limits.maxComputeWorkGroupCount},
      .subgroup_size = query<vulkan::PhysicalDeviceSubgroupProperties>(device).subgroupSize,
      .offset_alignment =
          std::max(limits.minStorageBufferOffsetAlignment, limits.minUniformBufferOffsetAlignment),
      .timestamp_ns = has_timestamps ? limits.timestampPeriod : 0,
  };
}

std::optional<PhysicalDevice> inspect(vulkan::PhysicalDevice device) {
  const auto families = device.getQueueFamilyProperties();
  // On NVIDIA, kernels on a queue that can also draw get less shared memory in each multiprocessor.
  const auto merit = [](const vulkan::QueueFamilyProperties& family) {
    const auto has = [&](vulkan::QueueFlagBits flag) {
      return static_cast<bool>(family.queueFlags & flag);
    };
    return std::tuple(has(vulkan::QueueFlagBits::eCompute), family.timestampValidBits > 0,
                      !has(vulkan::QueueFlagBits::eGraphics));
  };
  const auto compute = std::ranges::max_element(families, {}, merit);
  if (compute == families.end() || !std::get<0>(merit(*compute)) || !meets_baseline(device)) {
    return std::nullopt;
  }
  return PhysicalDevice{device, static_cast<uint32_t>(compute - families.begin()),
                        read_capabilities(device, compute->timestampValidBits > 0)};
}

int preference(vulkan::PhysicalDevice device) {
  using Type = vulkan::PhysicalDeviceType;
  constexpr std::array kBestFirst{Type::eDiscreteGpu, Type::eIntegratedGpu, Type::eVirtualGpu};
  return static_cast<int>(std::ranges::find(kBestFirst, device.getProperties().deviceType) -
                          kBestFirst.begin());
}

}  // namespace

bool has_extension(vulkan::PhysicalDevice device, std::string_view name) {
  return std::ranges::any_of(device.enumerateDeviceExtensionProperties(),
                             [&](const auto& found) { return name == found.extensionName.data(); });
}

Instance::Instance(bool validate) : instance_(create_instance(validate)) {
  if (validate) {
    listen();
  }
}

void Instance::listen() {
  using Severity = vulkan::DebugUtilsMessageSeverityFlagBitsEXT;
  using Type = vulkan::DebugUtilsMessageTypeFlagBitsEXT;
  const auto record = [](Severity, vulkan::DebugUtilsMessageTypeFlagsEXT,
                         const vulkan::DebugUtilsMessengerCallbackDataEXT* data,
                         void* user) -> vulkan::Bool32 {
    auto& self = *static_cast<Instance*>(user);
    const std::scoped_lock lock(self.messages_mutex_);
    self.messages_.emplace_back(data->pMessage);
    return VK_FALSE;
  };
  extensions_.init(*instance_, vkGetInstanceProcAddr);
  messenger_ =
      instance_->createDebugUtilsMessengerEXTUnique({{},
                                                     Severity::eWarning | Severity::eError,
                                                     Type::eValidation | Type::ePerformance,
                                                     +record,
                                                     this},
                                                    nullptr, extensions_);
}

std::vector<std::string> Instance::take_messages() {
  const std::scoped_lock lock(messages_mutex_);
  return std::exchange(messages_, {});
}

PhysicalDevice Instance::choose_device(const std::string& wanted) const {
  std::vector<vulkan::PhysicalDevice> devices;
  try {
    devices = instance_->enumeratePhysicalDevices();
  } catch (const vulkan::InitializationFailedError&) {
    fail<DeviceError>("no Vulkan driver found a device. ", kHowToGetADevice);
  }
  std::ranges::stable_sort(devices, {}, preference);
  std::vector<std::string> usable;
  for (const vulkan::PhysicalDevice device : devices) {
    if (auto found = inspect(device)) {
      usable.push_back(concat(found->capabilities.name, " ", found->capabilities.driver));
      if (usable.back().contains(wanted)) {
        read_matrices(*instance_, device, found->capabilities);
        return *found;
      }
    }
  }
  require<DeviceError>(!usable.empty(), "no device has Vulkan 1.1 with ",
                       VK_KHR_SHADER_FLOAT_CONTROLS_EXTENSION_NAME, ". ", kHowToGetADevice);
  fail<DeviceError>("no Vulkan device is named '", wanted, "'. There are: ", join(usable));
}

}  // namespace vkops::vk
