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
// they are scanned in bands, or else as rows.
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

// `totals` is the number of them, if there are several chunks.
Operand run_columns(Call& call, Columns params, const Operand& matrices, int64_t totals,
                    int64_t groups) {
  params.pitch = matrices.size(2);
  params.height = matrices.size(1);
  const bool has_chunks = params.chunks.value > 1;
  Operand result = call.tensor(matrices.sizes, call.dtype());
  const Operands tensors{matrices, result, scratch_totals(call, result, has_chunks ? totals : 0)};
  params.leaves_totals = true;
  call.dispatch(params, tensors, has_chunks ? groups : 0);
  params.leaves_totals = false;
  call.dispatch(params, tensors, groups);
  return result;
}

Operand scan_bands(Call& call, const Operand& matrices) {
  constexpr int64_t kBandRows = 15;
  const int64_t height = matrices.size(1);
  const int64_t width = matrices.size(2);
  const int64_t bands = Columns::kWorkgroup / width;
  const int64_t wanted = ceil_div(kMostChunks / 2, matrices.size(0));
  const int64_t chunk = round_up(ceil_div(height, wanted), bands * kBandRows);
  const Columns params{.is_narrow = true,
                       .banded = bands * width,
                       .chunk = chunk,
                       .chunks = ceil_div(height, chunk)};
  const int64_t groups = matrices.size(0) * params.chunks.value;
  return run_columns(call, params, matrices, groups * width, groups);
}

Operand scan_columns(Call& call, const Operand& matrices) {
  const int64_t height = matrices.size(1);
  const int64_t width = matrices.size(2);
  const int64_t columns = matrices.size(0) * ceil_div(width, 4);
  // Ragged rows have fewer bytes in flight in each invocation.
  const bool is_ragged = width % 4 != 0;
  const int64_t wanted =
      (is_ragged ? 2 : 1) *
      std::min(kWantedInvocations / std::max<int64_t>(columns, 1), kMostColumnChunks);
  const int64_t chunk =
      std::max(round_up(ceil_div(height, std::max<int64_t>(wanted, 1)), 4), kShortColumn);
  const int64_t chunks = ceil_div(height, chunk);
  if (chunk > kLongColumn && columns * chunks < kWantedInvocations / 8) {
    return width <= Columns::kWorkgroup / 2
               ? scan_bands(call, matrices)
               : transposed(call, scan_rows(call, transposed(call, matrices)));
  }
  const Columns params{.is_ragged = is_ragged,
                       .invocations = columns * chunks,
                       .width = ceil_div(width, 4),
                       .chunk = chunk,
                       .chunks = chunks};
  return run_columns(call, params, matrices, 4 * params.invocations,
                     ceil_div(params.invocations, Columns::kWorkgroup));
}

}  // namespace

Operand scan(Call& call, const Operand& source, int64_t dim, std::optional<Dtype> dtype) {
  dim = wrap_dim(dim, source.rank());
  const Dtype wanted = dtype.value_or(call.result_dtype());
  if (source.rank() == 0 || source.numel() == 0) {
    return call.cast(source, wanted);
  }
  // The kernels can widen bytes as they read them.
  const bool widens = element_size(source.dtype) == 1 && source.numel() >= kFewestWidened &&
                      !is_quantized(source.dtype) && element_size(wanted) >= 4;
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
