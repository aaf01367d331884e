#pragma once

#include <span>
#include <vector>

#include "vkops/vk/commands.h"

namespace vkops {

/// Finds the commands that need a barrier before them: those that touch memory which an earlier
/// one touched since the last barrier, with a write on either side.
class Hazards {
 public:
  struct Touch {
    vk::Resource resource;
    bool writes;
  };

  /// Notes a command in `stage`. Returns the stages that it must wait for; none if it needn't.
  vk::Stages add(vk::Stages stage, std::span<const Touch> touches);
  /// Notes a barrier. Returns the stages that it must wait for.
  vk::Stages clear();

 private:
  std::vector<Touch> pending_;
  vk::Stages stages_ = 0;
};

}  // namespace vkops
