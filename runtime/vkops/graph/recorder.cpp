#include "vkops/graph/recorder.h"

#include <algorithm>

namespace vkops {

using Touch = Hazards::Touch;

void Recorder::copy(const vk::BufferRange& from, const vk::BufferRange& to) {
  order(vk::kTransfer, std::array{Touch{{from}, false}, Touch{{to}, true}});
  commands_.copy(from, to);
}

void Recorder::fill(const vk::Resource& resource, uint32_t word) {
  order(vk::kTransfer, std::array{Touch{resource, true}});
  if (resource.image != nullptr) {
    commands_.fill(*resource.image, word);
  } else {
    commands_.fill(resource.range, word);
  }
}

void Recorder::dispatch(std::shared_ptr<const vk::Pipeline> pipeline,
                        std::span<const Touch> touches, const std::array<uint32_t, 3>& groups) {
  std::vector<vk::Resource> resources(touches.size());
  std::ranges::transform(touches, resources.begin(), &Touch::resource);
  order(vk::kCompute, touches);
  commands_.dispatch(std::move(pipeline), resources, groups);
}

void Recorder::discard(const vk::Image& image) {
  commands_.discard(image);
  hazards_.clear();
  ++barriers_;
}

void Recorder::drain() { wait_for(hazards_.clear()); }

void Recorder::order(vk::Stages stage, std::span<const Touch> touches) {
  wait_for(hazards_.add(stage, touches));
}

void Recorder::wait_for(vk::Stages stages) {
  if (stages != 0) {
    commands_.barrier(stages, vk::kDeviceWork);
    ++barriers_;
  }
}

}  // namespace vkops
