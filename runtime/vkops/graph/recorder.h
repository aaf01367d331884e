#pragma once

#include <span>
#include <vector>

#include "vkops/graph/hazards.h"
#include "vkops/vk/commands.h"

namespace vkops {

/// Records commands, each after a barrier if it needs one.
class Recorder {
 public:
  explicit Recorder(vk::Commands& commands) : commands_(commands) {}

  void copy(const vk::BufferRange& from, const vk::BufferRange& to);
  void fill(const vk::Resource& resource, uint32_t word);
  void dispatch(std::shared_ptr<const vk::Pipeline> pipeline,
                std::span<const Hazards::Touch> touches, const std::array<uint32_t, 3>& groups);
  void discard(const vk::Image& image);
  /// Makes all that follows wait for all that came before.
  void drain();

  int64_t barriers() const { return barriers_; }

 private:
  void order(vk::Stages stage, std::span<const Hazards::Touch> touches);
  void wait_for(vk::Stages stages);

  vk::Commands& commands_;
  Hazards hazards_;
  int64_t barriers_ = 0;
};

}  // namespace vkops
