#include "vkops/families/sort.h"
#include "vkops/kernels/sort/keys.h"

namespace vkops::sort {
namespace {

using families::sort::Count;
using families::sort::Spread;

constexpr int64_t kDigits = 256;
constexpr int64_t kTile = 2048;

}  // namespace

bool suits_digits(const Keys& keys) {
  // A small sort waits on the dispatches, of which a pass takes four.
  constexpr int64_t kFewestElements = 1 << 17;
  // The second pass scatters widely, and takes as long as several merges.
  const int64_t shortest = keys.bytes() == 1 ? kTile / 2 : 32 * kTile;
  return keys.bytes() <= 2 && keys.source.numel() >= kFewestElements && keys.row_length > shortest;
}

Operand by_digits(const Call& call, const Keys& keys) {
  const int64_t tiles = ceil_div(keys.row_length, kTile);
  Operand bits = keys.source;
  bits.geometry.dtype = keys.bytes() == 1 ? Dtype::Uint8 : Dtype::Int16;
  Operand entries = keys.allocate(call, 0);
  for (int64_t place = keys.bytes(); place-- > 0;) {
    const auto dispatch = [&](auto params, const Operands& tensors) {
      params.is_first = entries.numel() == 0;
      params.tiles = tiles;
      params.tile = kTile;
      params.place = place;
      call.dispatch(keys.describe(params), tensors, keys.rows() * tiles);
    };
    const Operand counts = call.scratch({keys.rows(), kDigits * tiles}, Dtype::Int32);
    dispatch(Count{}, {bits, entries, counts});
    const Operand totals = call.invoke("aten.cumsum.default", {counts, 1, Dtype::Int32}).front();
    const Operand sorted = keys.allocate(call, keys.row_length);
    dispatch(Spread{}, {bits, entries, totals, sorted});
    entries = sorted;
  }
  return entries;
}

}  // namespace vkops::sort
