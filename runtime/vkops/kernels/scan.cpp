#include "vkops/kernels/scan.h"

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
// One invocation for each column pays if the columns are short, or if they fill a large GPU.
constexpr int64_t kShortColumn = 32;
constexpr int64_t kManyColumns = 1 << 14;

Operand scan_rows(Call& call, const Operand& source) {
  Operand result = call.tensor(source.sizes, source.dtype);
  const int64_t row = source.size(-1);
  const int64_t chunk = round_up(ceil_div(source.numel(), kMostChunks), kTile);
  const int64_t chunks = ceil_div(source.numel(), chunk);
  const Operand totals =
      call.scratch({chunks}, is_floating(source.dtype) ? Dtype::Float32 : result.geometry.dtype);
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
  const int64_t columns = matrices.size(0) * width / 4;
  if (width % 4 != 0 || (height > kShortColumn && columns < kManyColumns)) {
    return transposed(call, scan_rows(call, transposed(call, matrices)));
  }
  Operand result = call.tensor(matrices.sizes, matrices.dtype);
  call.dispatch(Columns{.columns = columns, .width = width / 4, .height = height},
                {matrices, result}, ceil_div(columns, Columns::kWorkgroup));
  return result;
}

}  // namespace

Operand scan(Call& call, const Operand& source, int64_t dim, std::optional<Dtype> dtype) {
  dim = wrap_dim(dim, source.rank());
  const Dtype wanted = dtype.value_or(call.result_dtype());
  Operand terms = call.cast(call.local(source), wanted);
  if (terms.rank() == 0 || terms.numel() == 0) {
    return terms;
  }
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
