#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "vkops/vk/memory.h"
#include "vkops/vk/pipeline.h"

namespace vkops::vk {

/// What one descriptor points at: a range of a buffer, or an image.
struct Resource {
  BufferRange range = {};
  const Image* image = nullptr;
};

/// The kinds of work that a barrier orders.
using Stages = uint8_t;
inline constexpr Stages kTransfer = 1;
inline constexpr Stages kCompute = 2;
inline constexpr Stages kHost = 4;
inline constexpr Stages kDeviceWork = kTransfer | kCompute;

/// Commands that are recorded once and run any number of times.
class Commands {
 public:
  /// Starts recording, with room for `timestamps` calls of timestamp().
  explicit Commands(Device& device, uint32_t timestamps = 0);
  Commands(Commands&&) noexcept;
  Commands& operator=(Commands&&) noexcept;
  ~Commands();

  void copy(const BufferRange& from, const BufferRange& to);
  void fill(const BufferRange& range, uint32_t word);
  void fill(const Image& image, uint32_t word);
  void dispatch(std::shared_ptr<const Pipeline> pipeline, std::span<const Resource> resources,
                const std::array<uint32_t, 3>& groups);
  /// Makes later work in the stages `after` wait for, and see, earlier work in `before`.
  void barrier(Stages before, Stages after);
  /// Readies an image for its first write, after all earlier work. Its contents are lost.
  void discard(const Image& image);
  /// Notes the time at which all earlier work ends.
  void timestamp();

  /// Runs the commands and waits for them. The first call ends the recording.
  void run();
  /// The timestamps of the last run, in seconds since the first.
  std::vector<double> timestamps() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace vkops::vk
