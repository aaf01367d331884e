#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "vkops/base/host_view.h"
#include "vkops/base/scalar.h"
#include "vkops/base/strided.h"
#include "vkops/graph/value.h"
#include "vkops/tensor/placement.h"

namespace vkops::test {

/// How a tensor lies in the memory that the runtime is handed.
enum class HostForm : uint8_t { Dense, Permuted, Sliced, Expanded };

inline constexpr std::array kHostForms{HostForm::Dense, HostForm::Permuted, HostForm::Sliced,
                                       HostForm::Expanded};
using vkops::to_text;
std::string_view to_text(HostForm form);

/// A tensor of a test case, in row-major order.
struct HostTensor : TensorInfo {
  std::vector<std::byte> bytes;
  HostForm form = HostForm::Dense;  ///< Expanded needs equal slices along the first dim
  bool is_constant = false;
  std::optional<Placement> placement;

  HostTensor() = default;
  explicit HostTensor(const TensorInfo& info);
  /// A copy of the viewed elements.
  HostTensor(const TensorInfo& info, const HostDestination& view);

  Scalar get(int64_t element) const;
  void set(int64_t element, const Scalar& value);
  HostTensor cast(this HostTensor self, Dtype target);
};

/// Memory for a tensor in some HostForm. The gaps hold junk.
class HostMemory {
 public:
  HostMemory(const TensorInfo& info, HostForm form);
  explicit HostMemory(const HostTensor& tensor);

  HostDestination destination();
  HostSource source();
  /// Whether the gaps still hold their junk.
  bool gaps_are_intact() const;

 private:
  Dtype dtype_;
  Strided layout_;
  std::vector<std::byte> bytes_;
};

}  // namespace vkops::test
