// Every failure is one of these exceptions. The device stays usable after all but DeviceLost.
#pragma once

#include <exception>
#include <string>
#include <utility>

#include "vkops/base/text.h"

namespace vkops {

class Error : public std::exception {
 public:
  explicit Error(std::string message) : message_(std::move(message)) {}
  const char* what() const noexcept override { return message_.c_str(); }
  /// Puts `context`, such as the op's name, in front of the message.
  void add_context(std::string_view context) { message_ = concat(context, ": ", message_); }

 private:
  std::string message_;
};

/// A call that is wrong on any device.
struct InvalidArgument : Error {
  using Error::Error;
};

/// A valid call that vkops does not run.
struct Unsupported : Error {
  using Error::Error;
};

/// A dtype or rank outside the support table.
struct OutsideTable : Unsupported {
  using Unsupported::Unsupported;
};

/// A call in the support table that needs a feature or a limit that this device lacks.
struct BeyondDevice : Unsupported {
  using Unsupported::Unsupported;
};

/// Vulkan reported a failure, or there is no usable device.
struct DeviceError : Error {
  using Error::Error;
};

struct OutOfMemory : DeviceError {
  using DeviceError::DeviceError;
};

struct DeviceLost : DeviceError {
  using DeviceError::DeviceError;
};

template <typename Failure = InvalidArgument, typename... Parts>
[[noreturn, gnu::cold, gnu::noinline]] void fail(const Parts&... parts) {
  throw Failure(concat(parts...));
}

template <typename Failure = InvalidArgument, typename... Parts>
void require(bool condition, const Parts&... parts) {
  if (!condition) {
    fail<Failure>(parts...);
  }
}

}  // namespace vkops
