#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "vkops/vk/device.h"

namespace vkops::vk {

struct Pipeline;

enum class Descriptor : uint8_t { Uniforms, Buffer, SampledImage, StorageImage };

/// The device's pipeline for a SPIR-V module and its specialization constants, created on first
/// use. The module is known by its address, so it must outlive the device. Recorded commands
/// share the pipeline, since the device may drop it.
std::shared_ptr<const Pipeline> find_pipeline(Device& device, std::span<const uint32_t> module,
                                              std::span<const Descriptor> descriptors,
                                              std::span<const uint32_t> constants,
                                              Features features);

}  // namespace vkops::vk
