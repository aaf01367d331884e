#include "harness/portable/host_tensor.h"

#include <algorithm>
#include <cstring>
#include <utility>

namespace vkops::test {
namespace {

constexpr std::byte kJunk{0xA5};

// The harness has its own strided copy, so that a fault in the runtime's cannot cancel out.
template <typename Visit>
void for_each_position(const Strided& layout, size_t size, Visit visit) {
  const int64_t count = numel(layout.sizes);
  if (count > 0 && layout.offset == 0 && layout.strides == contiguous_strides(layout.sizes)) {
    visit(0, 0, count * size);
    return;
  }
  Sizes index(layout.sizes.size());
  int64_t position = layout.offset;
  for (int64_t element = 0; element < count; ++element) {
    visit(element * size, position * size, size);
    for (size_t dim = index.size(); dim-- > 0;) {
      position += layout.strides[dim];
      if (++index[dim] < layout.sizes[dim]) {
        break;
      }
      position -= std::exchange(index[dim], 0) * layout.strides[dim];
    }
  }
}

Strided layout_of(const Sizes& sizes, HostForm form) {
  Strided layout(sizes);
  if (form == HostForm::Permuted) {
    layout.strides = contiguous_strides(Sizes(sizes.rbegin(), sizes.rend()));
    std::ranges::reverse(layout.strides);
  } else if (form == HostForm::Sliced) {
    layout.offset = 3;
    int64_t stride = sizes.size() % 2 == 0 ? 1 : 2;
    for (size_t dim = sizes.size(); dim-- > 0;) {
      layout.strides[dim] = stride;
      stride = stride * sizes[dim] + 1;
    }
  } else if (form == HostForm::Expanded && !sizes.empty()) {
    layout.strides.front() = 0;
  }
  return layout;
}

}  // namespace

std::string_view to_text(HostForm form) {
  constexpr std::array<std::string_view, 4> kNames{"dense", "permuted", "sliced", "expanded"};
  return kNames.at(static_cast<size_t>(form));
}

HostTensor::HostTensor(const TensorInfo& info)
    : TensorInfo(info), bytes(numel() * element_size(dtype)) {}

HostTensor::HostTensor(const TensorInfo& info, const HostDestination& view) : HostTensor(info) {
  const auto* from = static_cast<const std::byte*>(view.data);
  for_each_position({view.sizes, view.strides}, element_size(dtype),
                    [&](size_t dense, size_t strided, size_t size) {
                      std::memcpy(&bytes[dense], from + strided, size);
                    });
}

Scalar HostTensor::get(int64_t element) const {
  return load_element(dtype, &bytes[element * element_size(dtype)]);
}

void HostTensor::set(int64_t element, const Scalar& value) {
  store_element(dtype, value, &bytes[element * element_size(dtype)]);
}

HostTensor HostTensor::cast(this HostTensor self, Dtype target) {
  if (target == self.dtype) {
    return self;
  }
  const int64_t count = self.numel();
  HostTensor result = self;
  result.dtype = target;
  result.bytes.resize(count * element_size(target));
  for (int64_t element = 0; element < count; ++element) {
    result.set(element, self.get(element));
  }
  return result;
}

HostMemory::HostMemory(const TensorInfo& info, HostForm form)
    : dtype_(info.dtype), layout_(layout_of(info.sizes, form)) {
  const int64_t last = info.numel() > 0 ? layout_.locate(info.numel() - 1) : layout_.offset;
  bytes_.assign((last + 2) * element_size(dtype_), kJunk);
}

HostMemory::HostMemory(const HostTensor& tensor) : HostMemory(tensor, tensor.form) {
  for_each_position(layout_, element_size(dtype_), [&](size_t dense, size_t strided, size_t size) {
    std::memcpy(&bytes_[strided], &tensor.bytes[dense], size);
  });
}

HostDestination HostMemory::destination() {
  return {&bytes_[layout_.offset * element_size(dtype_)], dtype_, layout_.sizes, layout_.strides};
}

HostSource HostMemory::source() {
  return {destination().data, dtype_, layout_.sizes, layout_.strides};
}

bool HostMemory::gaps_are_intact() const {
  std::vector<std::byte> gaps = bytes_;
  for_each_position(layout_, element_size(dtype_), [&](size_t, size_t strided, size_t size) {
    std::fill_n(&gaps[strided], size, kJunk);
  });
  return gaps[0] == kJunk && std::memcmp(gaps.data(), &gaps[1], gaps.size() - 1) == 0;
}

}  // namespace vkops::test
