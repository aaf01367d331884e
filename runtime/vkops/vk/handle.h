#pragma once

#include <cstdint>
#include <utility>

namespace vkops::vk {

struct Context;

/// A Vulkan object's or an allocation's handle, with its type hidden from the layers above.
using Handle = uint64_t;

/// Owns a handle.
class UniqueHandle {
 public:
  using Destroy = void (*)(Context&, Handle);

  UniqueHandle() = default;
  UniqueHandle(Context& context, Handle handle, Destroy destroy)
      : context_(&context), handle_(handle), destroy_(destroy) {}
  UniqueHandle(UniqueHandle&& other) noexcept { *this = std::move(other); }
  UniqueHandle& operator=(UniqueHandle&& other) noexcept {
    std::swap(context_, other.context_);
    std::swap(handle_, other.handle_);
    std::swap(destroy_, other.destroy_);
    return *this;
  }
  ~UniqueHandle() {
    if (handle_ != 0) {
      destroy_(*context_, handle_);
    }
  }

  Handle get() const { return handle_; }

 private:
  Context* context_ = nullptr;
  Handle handle_ = 0;
  Destroy destroy_ = nullptr;
};

}  // namespace vkops::vk
