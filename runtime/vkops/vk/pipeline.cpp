#include "vkops/vk/pipeline.h"

#include <algorithm>

#include "vkops/vk/context.h"

namespace vkops::vk {
namespace {

constexpr auto kStage = vulkan::ShaderStageFlagBits::eCompute;

PipelineLayout create_layout(vulkan::Device device, std::span<const Descriptor> descriptors) {
  using Type = vulkan::DescriptorType;
  constexpr std::array kTypes{Type::eUniformBuffer, Type::eStorageBuffer, Type::eSampledImage,
                              Type::eStorageImage};
  PipelineLayout layout;
  std::vector<vulkan::DescriptorSetLayoutBinding> bindings;
  for (const Descriptor descriptor : descriptors) {
    layout.descriptors.push_back(kTypes.at(static_cast<size_t>(descriptor)));
    bindings.emplace_back(bindings.size(), layout.descriptors.back(), 1, kStage);
  }
  layout.set = device.createDescriptorSetLayoutUnique({{}, bindings});
  layout.handle = device.createPipelineLayoutUnique({{}, *layout.set});
  return layout;
}

const PipelineLayout& find_layout(Context& context, std::span<const Descriptor> descriptors) {
  const std::vector key(descriptors.begin(), descriptors.end());
  const std::scoped_lock lock(context.pipelines_mutex);
  if (!context.layouts.contains(key)) {
    context.layouts.emplace(key, create_layout(*context.device, descriptors));
  }
  return context.layouts.at(key);
}

Pipeline create_pipeline(Context& context, std::span<const uint32_t> module,
                         const PipelineLayout& layout, std::span<const uint32_t> constants,
                         Features features) {
  const vulkan::Device device = *context.device;
  std::vector<vulkan::SpecializationMapEntry> entries(constants.size());
  for (uint32_t id = 0; id < entries.size(); ++id) {
    entries[id] = vulkan::SpecializationMapEntry(id, id * sizeof(uint32_t), sizeof(uint32_t));
  }
  const vulkan::SpecializationInfo specialization(entries.size(), entries.data(),
                                                  constants.size_bytes(), constants.data());
  const auto shader = device.createShaderModuleUnique({{}, module.size_bytes(), module.data()});
  vulkan::PipelineShaderStageCreateInfo stage({}, kStage, *shader, "main", &specialization);
  if ((features & (kFloat16Matrix | kBfloat16Matrix)) != 0) {
    stage.flags = vulkan::PipelineShaderStageCreateFlagBits::eRequireFullSubgroups;
  }
  const vulkan::ComputePipelineCreateInfo info({}, stage, *layout.handle);
  return {&layout, device.createComputePipelineUnique(context.pipeline_cache.handle(), info).value};
}

void make_room(Context& context) {
  if (!context.pipelines.empty() && context.pipelines.size() >= context.most_pipelines) {
    context.pipelines.erase(std::ranges::min_element(
        context.pipelines, {}, [](const auto& entry) { return entry.second.last_use; }));
  }
}

}  // namespace

std::shared_ptr<const Pipeline> find_pipeline(Device& device, std::span<const uint32_t> module,
                                              std::span<const Descriptor> descriptors,
                                              std::span<const uint32_t> constants,
                                              Features features) {
  Context& context = device.context();
  const std::tuple key(module.data(), std::vector(constants.begin(), constants.end()));
  std::unique_lock lock(context.pipelines_mutex);
  auto found = context.pipelines.find(key);
  if (found == context.pipelines.end()) {
    // Threads compile side by side. If two want the same pipeline, the later one's is dropped.
    lock.unlock();
    auto pipeline = std::make_shared<const Pipeline>(context.create("creating a pipeline", [&] {
      return create_pipeline(context, module, find_layout(context, descriptors), constants,
                             features);
    }));
    lock.lock();
    make_room(context);
    found = context.pipelines.try_emplace(key, std::move(pipeline)).first;
  }
  found->second.last_use = ++context.pipeline_uses;
  return found->second.pipeline;
}

}  // namespace vkops::vk
