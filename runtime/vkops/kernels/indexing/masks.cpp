#include "vkops/kernels/indexing/masks.h"

#include <algorithm>

#include "vkops/families/indexing.h"
#include "vkops/kernels/copy.h"
#include "vkops/kernels/indexing/scatter.h"

namespace vkops {
namespace {

using families::indexing::ClaimMasked;
using families::indexing::Compact;
using families::indexing::Unravel;

Operand running_count(Call& call, const Operand& mask) {
  const Operand flags = call.cast(call.local(mask), Dtype::Bool).reshaped({mask.numel()});
  return call.invoke("aten.cumsum.default", {flags, 0, Dtype::Int32}).front();
}

Operand expanded(Call& call, const Operand& tensor, const Sizes& shape) {
  return tensor.numel() == numel(shape)
             ? tensor.reshaped(shape)
             : copy_of(call, tensor, Strided(tensor.sizes).broadcast_to(shape));
}

}  // namespace

TruePositions find_true(Call& call, const Operand& mask) {
  const Operand counts = running_count(call, mask);
  TruePositions found{call.scratch(counts.sizes, Dtype::Int32), call.scratch({1}, Dtype::Int32)};
  call.dispatch(Compact{}, {counts, found.positions, found.total},
                ceil_div(counts.geometry.quads(), Compact::kWorkgroup));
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
  std::ranges::copy(contiguous_strides(self.sizes), params.strides.begin());
  call.dispatch(params, {found.positions, found.total, result},
                ceil_div(result.geometry.quads(), Unravel::kWorkgroup));
  result.rows = found.total.slot;
  return result;
}

Operand masked_scatter(Call& call, const Operand& self, const Operand& mask,
                       const Operand& source) {
  const Sizes shape = broadcast(self.sizes, mask.sizes);
  const Operand counts = running_count(call, expanded(call, mask, shape));
  const Operand slots = call.scratch(counts.sizes, Dtype::Int32);
  call.dispatch(ClaimMasked{.available = source.numel()}, {counts, slots},
                ceil_div(counts.geometry.quads(), ClaimMasked::kWorkgroup),
                concat("mask has more true elements than the ", source.numel(), " of source"));
  return overlay(call, expanded(call, self, shape), slots, 1, {source, Strided(source.sizes)});
}

}  // namespace vkops
