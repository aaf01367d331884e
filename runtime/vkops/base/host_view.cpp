#include "vkops/base/host_view.h"

#include <algorithm>
#include <cstring>

#include "vkops/base/error.h"
#include "vkops/base/parallel.h"
#include "vkops/base/strided.h"

namespace vkops {
namespace {

// One thread copies far slower than a GPU's bus, so threads share a copy in parts of this size.
constexpr int64_t kPartBytes = 256 << 10;

template <typename Element>
void copy_each(std::byte* to, int64_t to_stride, const std::byte* from, int64_t from_stride,
               int64_t count) {
  constexpr int64_t kSize = sizeof(Element);
  for (int64_t i = 0; i < count; ++i) {
    std::memcpy(to + i * to_stride * kSize, from + i * from_stride * kSize, kSize);
  }
}

void copy_run(size_t size, std::byte* to, int64_t to_stride, const std::byte* from,
              int64_t from_stride, int64_t count) {
  if (to_stride == 1 && from_stride == 1) {
    std::memcpy(to, from, count * size);
    return;
  }
  const auto copy = size == 1   ? copy_each<uint8_t>
                    : size == 2 ? copy_each<uint16_t>
                    : size == 4 ? copy_each<uint32_t>
                                : copy_each<uint64_t>;
  copy(to, to_stride, from, from_stride, count);
}

// Calls visit(elements done, offset in the view, stride, length) for each run along the last dim.
template <typename Data, typename Visit>
void for_each_run(const BasicHostView<Data>& view, int64_t first, int64_t count, Visit visit) {
  require(view.strides.empty() || view.strides.size() == view.sizes.size(), "the strides ",
          view.strides, " do not match the shape ", view.sizes);
  if (count == 0) {
    return;
  }
  require(view.data != nullptr, "the host tensor's data is null");
  const Strided layout =
      (view.strides.empty() ? Strided(view.sizes) : Strided(view.sizes, view.strides)).collapsed();
  const int64_t row = layout.sizes.back();
  const int64_t share = kPartBytes / static_cast<int64_t>(element_size(view.dtype));
  in_parallel(ceil_div(count, share), [&](int64_t part) {
    const int64_t end = std::min(count, (part + 1) * share);
    for (int64_t done = part * share; done < end;) {
      const int64_t length = std::min(end - done, row - (first + done) % row);
      visit(done, layout.locate(first + done), layout.strides.back(), length);
      done += length;
    }
  });
}

}  // namespace

void gather(const HostSource& source, int64_t first, int64_t count, std::byte* dense) {
  const auto size = static_cast<int64_t>(element_size(source.dtype));
  const auto* data = static_cast<const std::byte*>(source.data);
  for_each_run(source, first, count, [&](int64_t done, int64_t at, int64_t stride, int64_t length) {
    copy_run(size, dense + done * size, 1, data + at * size, stride, length);
  });
}

void scatter(const std::byte* dense, const HostDestination& destination) {
  const auto size = static_cast<int64_t>(element_size(destination.dtype));
  auto* data = static_cast<std::byte*>(destination.data);
  for_each_run(destination, 0, numel(destination.sizes),
               [&](int64_t done, int64_t at, int64_t stride, int64_t length) {
                 copy_run(size, data + at * size, stride, dense + done * size, 1, length);
               });
}

}  // namespace vkops
