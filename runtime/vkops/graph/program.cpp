#include "vkops/graph/program.h"

#include <algorithm>
#include <cstring>
#include <random>

#include "vkops/base/error.h"
#include "vkops/graph/recorder.h"
#include "vkops/graph/shader_pack.h"
#include "vkops/graph/stray.h"
#include "vkops/tensor/staging.h"

namespace vkops {
namespace {

using Touch = Hazards::Touch;

constexpr uint32_t kNoFault = UINT32_MAX;
// No device needs a coarser alignment for a range that a kernel binds.
constexpr int64_t kRangeAlignment = 256;
// Of `p.nonce`: see templates/shader/variant.comp.j2.
constexpr int64_t kNonceOffset = 12;

std::span<const uint32_t> find_module(const Variant& variant, const ShaderPack* overrides) {
  auto module = overrides != nullptr ? overrides->find(variant.name) : std::span<const uint32_t>();
  if (module.empty()) {
    module = embedded_shaders().find(variant.name);
  }
  require<Unsupported>(!module.empty(), "the shader ", variant.name, " is not in this build");
  return module;
}

vk::Descriptor descriptor_of(const Binding& binding) {
  if (binding.storage == Storage::Buffer) {
    return vk::Descriptor::Buffer;
  }
  return binding.access == Access::Read ? vk::Descriptor::SampledImage
                                        : vk::Descriptor::StorageImage;
}

uint32_t word_at(const vk::Buffer& buffer, size_t offset) {
  uint32_t word = 0;
  std::memcpy(&word, &buffer.mapped()[offset], sizeof word);
  return word;
}

}  // namespace

Program::Program(Device& device, const Plan& plan, Workspace& workspace)
    : device_(device), plan_(plan), workspace_(workspace), commands_(device) {
  workspace.assign(plan);
  int64_t param_bytes = 0;
  for (size_t index = 0; index < plan.steps.size(); ++index) {
    param_offsets_.push_back(param_bytes);
    if (plan.steps[index].is_random) {
      nonce_offsets_.push_back(param_bytes + kNonceOffset);
    }
    param_bytes += round_up(std::ssize(plan.steps[index].params) * 4, kRangeAlignment);
    if (const Variant* variant = plan.steps[index].variant;
        variant != nullptr && variant->reports_faults) {
      reporting_steps_.push_back(index);
    }
  }
  params_ = vk::Buffer(device, param_bytes, vk::Residence::Shared);
  faults_ = vk::Buffer(device, reporting_steps_.size() * kRangeAlignment, vk::Residence::Host);
  for (size_t index = 0; index < plan.steps.size(); ++index) {
    std::ranges::copy(std::as_bytes(std::span(plan.steps[index].params)),
                      params_.mapped().subspan(param_offsets_[index]).begin());
  }

  Recorder recorder(commands_);
  if (const auto poison = plan.options.poison) {
    for (const vk::Buffer& buffer : workspace.buffers()) {
      recorder.fill({buffer.range()}, *poison);
    }
  }
  for (size_t index = 0; index < plan.steps.size(); ++index) {
    record_first_writes(recorder, index);
    record_step(recorder, index);
  }
  record_guard_check(recorder);
  barriers_ = recorder.barriers();
  commands_.barrier(vk::kDeviceWork, vk::kDeviceWork | vk::kHost);
}

// An image may share its memory with others, so each run starts it afresh.
void Program::record_first_writes(Recorder& recorder, size_t index) const {
  for (const auto& [slot, access] : plan_.steps[index].uses) {
    const vk::Resource resource = workspace_.resource(slot);
    const bool prepacked = plan_.slots[slot].constant != nullptr && access == Access::Read;
    if (resource.image != nullptr && !prepacked && workspace_.first_step(slot) == index) {
      recorder.discard(*resource.image);
      if (const auto poison = plan_.options.poison) {
        recorder.fill(resource, *poison);
      }
    }
  }
}

void Program::record_step(Recorder& recorder, size_t index) const {
  const Step& step = plan_.steps[index];
  if (step.staging == nullptr) {
    record_dispatch(recorder, index);
    return;
  }
  const auto [slot, access] = step.uses.front();
  const vk::BufferRange host = step.staging->range(plan_.slots[slot].geometry.count());
  const vk::BufferRange device = workspace_.resource(slot).range.slice(0, host.size);
  const bool uploads = access == Access::Write;
  if (host != device) {
    recorder.copy(uploads ? host : device, uploads ? device : host);
  }
}

void Program::record_dispatch(Recorder& recorder, size_t index) const {
  const Step& step = plan_.steps[index];
  std::vector<vk::Descriptor> descriptors{vk::Descriptor::Uniforms};
  std::vector<Touch> touches{
      {{params_.range().slice(param_offsets_[index], step.params.size() * 4)}, false}};
  for (size_t i = 0; i < step.uses.size(); ++i) {
    descriptors.push_back(descriptor_of(step.variant->bindings[i]));
    touches.push_back(
        {workspace_.resource(step.uses[i].slot), step.uses[i].access != Access::Read});
  }
  if (step.variant->reports_faults) {
    const auto ordinal =
        std::ranges::lower_bound(reporting_steps_, index) - reporting_steps_.begin();
    descriptors.push_back(vk::Descriptor::Buffer);
    touches.push_back({{faults_.range().slice(ordinal * kRangeAlignment, 4)}, true});
  }
  const auto module = find_module(*step.variant, plan_.options.shaders);
  recorder.dispatch(
      vk::find_pipeline(device_, module, descriptors, step.constants, step.variant->features),
      touches, step.groups);
}

void Program::record_guard_check(Recorder& recorder) {
  const auto& guards = workspace_.guards();
  const uint64_t size = guards.empty() ? 0 : guards.front().size;
  guards_ = vk::Buffer(device_, guards.size() * size, vk::Residence::Host);
  for (size_t i = 0; i < guards.size(); ++i) {
    recorder.copy(guards[i], guards_.range().slice(i * size, size));
  }
}

void Program::check_guards() const {
  for (size_t offset = 0; offset < guards_.size(); offset += 4) {
    if (const uint32_t word = word_at(guards_, offset); word != plan_.options.poison) {
      fail<Error>(describe_stray(plan_, word)
                      .value_or("a kernel wrote into the guard region past the end of a tensor"));
    }
  }
}

std::optional<Fault> Program::run() {
  std::ranges::fill(faults_.mapped(), std::byte{0xFF});
  for (const uint64_t offset : nonce_offsets_) {
    const uint32_t nonce = std::random_device()();
    std::memcpy(&params_.mapped()[offset], &nonce, sizeof nonce);
  }
  commands_.run();
  check_guards();
  for (size_t ordinal = 0; ordinal < reporting_steps_.size(); ++ordinal) {
    if (const uint32_t element = word_at(faults_, ordinal * kRangeAlignment); element != kNoFault) {
      return Fault{&plan_.steps[reporting_steps_[ordinal]], element};
    }
  }
  return std::nullopt;
}

double Program::time(const std::vector<size_t>& steps, int repeats) {
  vk::Commands commands(device_, 2);
  Recorder recorder(commands);
  commands.timestamp();
  for (int repeat = 0; repeat < repeats; ++repeat) {
    for (const size_t index : steps) {
      record_step(recorder, index);
    }
    recorder.drain();
  }
  commands.timestamp();
  commands.run();
  return commands.timestamps().back() / repeats;
}

std::vector<double> Program::time_each_step() {
  vk::Commands commands(device_, plan_.steps.size() + 1);
  Recorder recorder(commands);
  commands.timestamp();
  for (size_t index = 0; index < plan_.steps.size(); ++index) {
    record_first_writes(recorder, index);
    record_step(recorder, index);
    recorder.drain();
    commands.timestamp();
  }
  commands.barrier(vk::kDeviceWork, vk::kHost);
  commands.run();
  return commands.timestamps();
}

}  // namespace vkops
