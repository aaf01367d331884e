// Buffers, images and the memory behind them.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "vkops/vk/device.h"
#include "vkops/vk/handle.h"

namespace vkops::vk {

/// Borrows bytes of a Buffer.
struct BufferRange {
  Handle buffer = 0;
  uint64_t offset = 0;
  uint64_t size = 0;

  bool operator==(const BufferRange&) const = default;
  BufferRange slice(uint64_t start, uint64_t bytes) const {
    return {buffer, offset + start, bytes};
  }
};

enum class Residence : uint8_t {
  Device,
  Host,    ///< mapped, coherent and, where the device offers it, cached
  Shared,  ///< mapped, coherent and, where the device offers it, its own: the host only writes
};

class Buffer {
 public:
  Buffer() = default;
  /// A buffer of no bytes allocates nothing.
  Buffer(Device& device, uint64_t size, Residence residence);

  uint64_t size() const { return size_; }
  BufferRange range() const { return {buffer_.get(), 0, size_}; }
  /// The bytes of a host buffer.
  std::span<std::byte> mapped() const { return {mapped_, static_cast<size_t>(size_)}; }

 private:
  UniqueHandle allocation_;
  UniqueHandle buffer_;
  uint64_t size_ = 0;
  std::byte* mapped_ = nullptr;
};

struct MemoryNeeds {
  uint64_t size = 0;
  uint64_t alignment = 1;
  uint32_t types = UINT32_MAX;  ///< one bit for each memory type that will do
};

/// Device memory that images are bound to.
class Memory {
 public:
  Memory() = default;
  Memory(Device& device, const MemoryNeeds& needs);

  bool satisfies(const MemoryNeeds& needs) const;
  Handle handle() const { return allocation_.get(); }

 private:
  UniqueHandle allocation_;
  MemoryNeeds offers_{.types = 0};
};

struct ImageShape {
  bool is_3d;
  std::array<uint32_t, 3> extent;
  uint32_t channel_bytes;  ///< a texel is four unsigned integers of 1, 2 or 4 bytes
};

/// An image, which is usable once it has memory.
class Image {
 public:
  Image(Device& device, const ImageShape& shape);

  MemoryNeeds needs() const;
  /// Gives the image memory of its own.
  void allocate();
  /// Places the image in `memory`, which must outlive its use.
  void bind(const Memory& memory, uint64_t offset);

  Handle handle() const { return image_.get(); }
  Handle view() const { return view_.get(); }

 private:
  Device* device_;
  ImageShape shape_;
  Memory own_memory_;
  UniqueHandle image_;
  UniqueHandle view_;
};

}  // namespace vkops::vk
