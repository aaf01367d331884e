#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "harness/portable/case.h"
#include "harness/portable/compare.h"

namespace vkops::test {

/// What a call must return, by the position of each result. It comes from ATen or from a bundle.
class Answers {
 public:
  using Read = std::function<void(std::byte* dense)>;

  virtual ~Answers() = default;

  virtual size_t count() const = 0;
  virtual TensorInfo info(size_t position) const = 0;
  virtual Bound bound(size_t position) const = 0;
  /// ATen's answer in the dtype that the graph stores the result in.
  virtual Expected own(size_t position) const = 0;
  /// The same with all that the spec's accuracy allows. It may cost several ATen calls.
  virtual Expected full(size_t position) const = 0;
  /// The same for the call with its subnormals as zeros, if it has any that may be flushed.
  virtual std::optional<Expected> flushed(size_t position) const = 0;
  /// Gives `read` the memory that the device's result lands in, and returns what it wrote.
  virtual HostTensor stage(size_t position, const Read& read) const = 0;
};

/// A call with what must come of it. It borrows all its parts.
struct Question {
  const Case* call;
  const Answers* answers;      ///< null if the call must be refused
  std::string_view rejection;  ///< why it must be
};

}  // namespace vkops::test
