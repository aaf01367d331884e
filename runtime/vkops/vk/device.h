#pragma once

#include <memory>
#include <string>
#include <vector>

#include "vkops/vk/policy.h"

namespace vkops {

namespace vk {
struct Context;
}

struct DeviceOptions {
  /// Part of the wanted device's name or driver. If empty, $VKOPS_DEVICE is used; if that is empty
  /// too, a discrete GPU beats an integrated one, and both beat a software driver.
  std::string name = {};
  Profile profile = Profile::Native;
  /// Runs under the Khronos validation layer, with synchronization checks.
  bool validate = false;
  /// A file that keeps compiled pipelines between runs. One that is damaged, or from another
  /// device or driver, is ignored and replaced.
  std::string pipeline_cache = {};
  /// A software driver keeps only this many pipelines for later graphs, the last used. With some
  /// thousands, lavapipe would run out of memory mappings.
  size_t most_software_pipelines = 400;
};

enum class InjectedFailure : uint8_t { OutOfMemory, DeviceLost };

/// A Vulkan device and its compute queue. Threads may share it, and it must outlive its graphs.
class Device {
 public:
  explicit Device(const DeviceOptions& options = {});
  Device(const Device&) = delete;
  Device& operator=(const Device&) = delete;
  ~Device();

  const Capabilities& capabilities() const;
  const Policy& policy() const;
  /// The device's name and driver.
  std::string description() const;

  /// The bytes that buffers and images take now.
  uint64_t allocated_bytes() const;
  /// Writes DeviceOptions::pipeline_cache, as the destructor does. Only this reports an error.
  void save_pipeline_cache();

  /// For tests: makes one Vulkan call fail, after `successes` more that allocate or submit.
  /// A negative count cancels it.
  void inject_failure(InjectedFailure failure, int64_t successes);
  /// The validation layer's warnings and errors since the last call.
  std::vector<std::string> take_validation_messages();

  /// The Vulkan objects. The type is complete only inside the vk layer.
  vk::Context& context() { return *context_; }

 private:
  std::unique_ptr<vk::Context> context_;
};

}  // namespace vkops
