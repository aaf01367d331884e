#include "vkops/kernels/indexing/masks.h"

#include <algorithm>

#include "vkops/families/indexing.h"
#include "vkops/kernels/copy.h"
#include "vkops/kernels/tuning.h"

namespace vkops {
namespace {

using namespace families::indexing;

// A mask as bits, and the running count of the true ones in those words.
struct Counts {
  Operand flags;
  Operand running;
};

Counts count_true(Call& call, const Operand& mask) {
  const int64_t words = ceil_div(mask.numel(), 32);
  const Operand flags = call.scratch({words}, Dtype::Int32);
  const Operand counts = call.scratch({words}, Dtype::Int32);
  Operand bytes = call.local(mask);
  if (element_size(mask.dtype) > 1 || is_quantized(mask.dtype)) {
    bytes = call.cast(bytes, Dtype::Bool);
  }
  bytes.geometry.dtype = Dtype::Uint8;
  call.dispatch(Flags{}, {bytes, flags, counts}, ceil_div(words, Flags::kWorkgroup));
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
  const int64_t steps = 4 * quads_per_invocation(call, found.positions);
  call.dispatch(Compact{.steps = steps}, {flags, counts, found.positions, found.total},
                ceil_div(mask.numel(), Compact::kWorkgroup * steps));
  return found;
}

Operand nonzero(Call& call, const Operand& self) {
  Operand result = call.result({self.numel(), self.rank()});
  if (self.numel() == 0) {
    return result;
  }
  const TruePositions found = find_true(call, self);
  Unravel params{.quads = quads_per_invocation(call, result), .rank = self.rank()};
  std::ranges::copy(self.sizes, params.sizes.begin());
  call.dispatch(params, {found.positions, found.total, result},
                ceil_div(result.geometry.quads(), Unravel::kWorkgroup * params.quads));
  result.extent = {0, found.total.slot};
  return result;
}

Operand masked_scatter(Call& call, const Operand& self, const Operand& mask,
                       const Operand& source) {
  const Sizes shape = broadcast(self.sizes, mask.sizes);
  const auto [flags, counts] = count_true(call, expanded(call, mask, shape));
  const Operand tallies = call.scratch({flags.numel(), 2}, Dtype::Int32);
  call.dispatch(Tally{.available = source.numel()}, {flags, counts, tallies},
                ceil_div(flags.numel(), Tally::kWorkgroup),
                concat("mask has more true elements than the ", source.numel(), " of source"));
  Operand result = call.tensor(shape, self.dtype);
  const int64_t quads = quads_per_invocation(call, result);
  call.dispatch(FillMasked{.quads = quads}, {expanded(call, self, shape), tallies, source, result},
                ceil_div(result.geometry.quads(), FillMasked::kWorkgroup * quads));
  return result;
}

}  // namespace vkops
