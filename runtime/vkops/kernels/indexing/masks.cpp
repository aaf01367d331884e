#include "vkops/kernels/indexing/masks.h"

#include <algorithm>

#include "vkops/families/indexing.h"
#include "vkops/kernels/copy.h"
#include "vkops/kernels/indexing/scatter.h"

namespace vkops {
namespace {

using families::indexing::ClaimMasked;
using families::indexing::Compact;
using families::indexing::Flags;
using families::indexing::Unravel;

// The tensors that shaders/indexing/counts.glsl reads.
struct Counts {
  Operand flags;
  Operand running;
};

Counts count_true(Call& call, const Operand& mask) {
  const int64_t words = ceil_div(mask.numel(), 32);
  const Operand flags = call.scratch({words}, Dtype::Int32);
  const Operand counts = call.scratch({words}, Dtype::Int32);
  call.dispatch(Flags{}, {call.cast(call.local(mask), Dtype::Bool), flags, counts},
                ceil_div(words, Flags::kWorkgroup));
  return {flags, call.invoke("aten.cumsum.default", {counts, 0, Dtype::Int32}).front()};
}

Operand expanded(Call& call, const Operand& tensor, const Sizes& shape) {
  return tensor.numel() == numel(shape)
             ? tensor.reshaped(shape)
             : copy_of(call, tensor, Strided(tensor.sizes).broadcast_to(shape));
}

}  // namespace

TruePositions find_true(Call& call, const Operand& mask) {
  const auto [flags, counts] = count_true(call, mask);
  TruePositions found{call.scratch({mask.numel()}, Dtype::Int32), call.scratch({1}, Dtype::Int32)};
  call.dispatch(Compact{}, {flags, counts, found.positions, found.total},
                ceil_div(found.positions.geometry.quads(), Compact::kWorkgroup));
  return found;
}

Operand nonzero(Call& call, const Operand& self) {
  Operand result = call.result({self.numel(), self.rank()});
  if (self.numel() == 0) {
    return result;
  }
  const TruePositions found = find_true(call, self);
  Unravel params{.rank = self.rank()};
  std::ranges::copy(self.sizes, params.sizes.begin());
  call.dispatch(params, {found.positions, found.total, result},
                ceil_div(result.geometry.quads(), Unravel::kWorkgroup));
  result.rows = found.total.slot;
  return result;
}

Operand masked_scatter(Call& call, const Operand& self, const Operand& mask,
                       const Operand& source) {
  const Sizes shape = broadcast(self.sizes, mask.sizes);
  const auto [flags, counts] = count_true(call, expanded(call, mask, shape));
  const Operand slots = call.scratch({numel(shape)}, Dtype::Int32);
  call.dispatch(ClaimMasked{.available = source.numel()}, {flags, counts, slots},
                ceil_div(slots.geometry.quads(), ClaimMasked::kWorkgroup),
                concat("mask has more true elements than the ", source.numel(), " of source"));
  return overlay(call, expanded(call, self, shape), slots, 1, {source, Strided(source.sizes)});
}

}  // namespace vkops
