#include "vkops/vk/device.h"

#include <cstdlib>

#include "vkops/base/error.h"
#include "vkops/vk/context.h"
#include "vkops/vk/matrices.h"

namespace vkops {
namespace vk {
namespace {

std::string wanted_device(const DeviceOptions& options) {
  const char* from_environment = std::getenv("VKOPS_DEVICE");
  return options.name.empty() && from_environment != nullptr ? from_environment : options.name;
}

// Only the policy's features are enabled, so the validation layer sees any use of a masked one.
vulkan::UniqueDevice create_device(const PhysicalDevice& physical, const Policy& policy) {
  const float priority = 1;
  const vulkan::DeviceQueueCreateInfo queue({}, physical.queue_family, 1, &priority);
  std::vector<const char*> extensions{VK_KHR_SHADER_FLOAT_CONTROLS_EXTENSION_NAME};
  MatrixRequest matrices(policy.features, extensions);
  vulkan::PhysicalDeviceFeatures features;
  features.shaderInt64 = (policy.features & kInt64) != 0 ? VK_TRUE : VK_FALSE;
  vulkan::PhysicalDevice16BitStorageFeatures storage;
  storage.storageBuffer16BitAccess = (policy.features & kStorage16) != 0 ? VK_TRUE : VK_FALSE;
  storage.pNext = matrices.chain();
  return physical.handle.createDeviceUnique({{}, queue, {}, extensions, &features, &storage});
}

VmaAllocator create_allocator(const Context& context) {
  VmaAllocatorCreateInfo info{};
  info.vulkanApiVersion = VK_API_VERSION_1_1;
  info.instance = context.instance.handle();
  info.physicalDevice = context.physical.handle;
  info.device = *context.device;
  VmaAllocator allocator = nullptr;
  check(vmaCreateAllocator(&info, &allocator));
  return allocator;
}

}  // namespace

Context::Context(const DeviceOptions& options)
    : instance(options.validate),
      physical(instance.choose_device(wanted_device(options))),
      policy(choose_policy(physical.capabilities, options.profile)),
      device(create_device(physical, policy)),
      allocator(create_allocator(*this), vmaDestroyAllocator),
      spare_memory(allocator.get()),
      queue(device->getQueue(physical.queue_family, 0)),
      pipeline_cache(physical.handle, *device, options.pipeline_cache),
      most_pipelines(physical.capabilities.is_cpu ? options.most_software_pipelines : SIZE_MAX) {
  spare_kits.reserve(8);
}

}  // namespace vk

Device::Device(const DeviceOptions& options)
    : context_(vk::translate_errors("opening the device",
                                    [&] { return std::make_unique<vk::Context>(options); })) {}

Device::~Device() {
  try {
    save_pipeline_cache();
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): a lost cache costs only time
  }
}

const Capabilities& Device::capabilities() const { return context_->physical.capabilities; }
const Policy& Device::policy() const { return context_->policy; }

std::string Device::description() const {
  return concat(capabilities().name, ", ", capabilities().driver);
}

uint64_t Device::allocated_bytes() const { return context_->spare_memory.bytes_in_use(); }

void Device::save_pipeline_cache() {
  const std::scoped_lock lock(context_->pipelines_mutex);
  const std::error_code error = context_->attempt("reading the pipeline cache",
                                                  [&] { return context_->pipeline_cache.save(); });
  require<Error>(!error, "cannot write the pipeline cache: ", error.message());
}

void Device::inject_failure(InjectedFailure failure, int64_t successes) {
  using vk::vulkan::Result;
  context_->injected_result = failure == InjectedFailure::DeviceLost
                                  ? Result::eErrorDeviceLost
                                  : Result::eErrorOutOfDeviceMemory;
  context_->successes_left = successes;
}

std::vector<std::string> Device::take_validation_messages() {
  return context_->instance.take_messages();
}

}  // namespace vkops
