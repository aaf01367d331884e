#include "vkops/kernels/scan.h"

#include <algorithm>

#include "vkops/families/scan.h"
#include "vkops/kernels/copy.h"
#include "vkops/kernels/shape_rules.h"

namespace vkops {
namespace {

using families::scan::Columns;
using families::scan::Rows;
using families::scan::Totals;

constexpr int64_t kTile = Rows::kWorkgroup * 8;
// Enough to fill a large GPU, yet so few that each can add up the totals of all before it.
constexpr int64_t kMostChunks = 2048;
// Columns are cut into chunks until they fill a large GPU. If that leaves too few, and long ones,
// they are scanned as rows.
constexpr int64_t kWantedInvocations = 1 << 16;
constexpr int64_t kMostColumnChunks = 64;
constexpr int64_t kShortColumn = 32;
constexpr int64_t kLongColumn = 128;

Operand scratch_totals(const Call& call, const Operand& result, int64_t count) {
  return call.scratch({count}, is_floating(result.dtype) ? Dtype::Float32 : result.geometry.dtype);
}

Operand scan_rows(Call& call, const Operand& source) {
  Operand result = call.tensor(source.sizes, call.dtype());
  const int64_t row = source.size(-1);
  const int64_t chunk = round_up(ceil_div(source.numel(), kMostChunks), kTile);
  const int64_t chunks = ceil_div(source.numel(), chunk);
  const Operand totals = scratch_totals(call, result, chunks);
  if (chunk % row != 0) {
    call.dispatch(Totals{.row = row, .chunk = chunk}, {source, totals}, chunks - 1);
  }
  call.dispatch(Rows{.row = row, .chunk = chunk}, {source, totals, result}, chunks);
  return result;
}

Operand transposed(Call& call, const Operand& matrices) {
  return copy_of(call, matrices, Strided(matrices.sizes).pick({0, 2, 1}));
}

Operand scan_columns(Call& call, const Operand& matrices) {
  const int64_t height = matrices.size(1);
  const int64_t width = matrices.size(2);
  const int64_t columns = matrices.size(0) * ceil_div(width, 4);
  const int64_t wanted =
      std::min(kWantedInvocations / std::max<int64_t>(columns, 1), kMostColumnChunks);
  const int64_t chunk =
      std::max(round_up(ceil_div(height, std::max<int64_t>(wanted, 1)), 4), kShortColumn);
  const int64_t chunks = ceil_div(height, chunk);
  if (chunk > kLongColumn && columns * chunks < kWantedInvocations / 8) {
    return transposed(call, scan_rows(call, transposed(call, matrices)));
  }
  Operand result = call.tensor(matrices.sizes, call.dtype());
  const Operand totals = scratch_totals(call, result, chunks > 1 ? 4 * columns * chunks : 0);
  Columns params{.is_ragged = width % 4 != 0,
                 .invocations = columns * chunks,
                 .width = ceil_div(width, 4),
                 .pitch = width,
                 .height = height,
                 .chunk = chunk,
                 .chunks = chunks};
  for (const bool leaves_totals : {true, false}) {
    params.leaves_totals = leaves_totals;
    if (chunks > 1 || !leaves_totals) {
      call.dispatch(params, {matrices, result, totals},
                    ceil_div(params.invocations, Columns::kWorkgroup));
    }
  }
  return result;
}

}  // namespace

Operand scan(Call& call, const Operand& source, int64_t dim, std::optional<Dtype> dtype) {
  dim = wrap_dim(dim, source.rank());
  const Dtype wanted = dtype.value_or(call.result_dtype());
  if (source.rank() == 0 || source.numel() == 0) {
    return call.cast(source, wanted);
  }
  // The kernels can widen bytes as they read them.
  const bool widens =
      element_size(source.dtype) == 1 && !is_quantized(source.dtype) && element_size(wanted) >= 4;
  const Operand terms = widens ? call.local(source) : call.cast(call.local(source), wanted);
  require(wanted != Dtype::Bool, "dtype is bool, but must be an integer or floating dtype");
  // The narrow integers wrap to the same results from int32, so they need no kernels of their own.
  const Dtype working = is_floating(wanted) || wanted == Dtype::Int64 ? wanted : Dtype::Int32;
  if (working != call.dtype() || working != wanted) {
    return call.cast(call.invoke(call.op().name, {terms, dim, working}).front(), wanted);
  }

  const Sizes view = around_dim(terms.sizes, dim);
  const Operand result = view.back() == 1 ? scan_rows(call, terms.reshaped({view[0], view[1]}))
                                          : scan_columns(call, terms.reshaped(view));
  return result.reshaped(source.sizes);
}

}  // namespace vkops
