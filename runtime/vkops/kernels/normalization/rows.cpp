#include "vkops/kernels/normalization/rows.h"

#include <algorithm>
#include <numeric>

#include "vkops/families/normalization.h"
#include "vkops/kernels/reduction/teams.h"
#include "vkops/kernels/repeats.h"

namespace vkops::normalization {
namespace {

using families::normalization::Apply;
using families::normalization::Rescale;
using families::normalization::Row;
using families::normalization::Summarize;

// The quads in each invocation: so many loads in flight reach the memory's bandwidth...
constexpr int64_t kUsualQuads = 4;
// ...and more than this would spill registers.
constexpr int64_t kMostQuads = 16;
// Fewer elements do not pay for a pipeline of their own.
constexpr int64_t kLargeCount = 1 << 13;
// From here on, so does one that has no idle registers.
constexpr int64_t kHugeCount = 1 << 17;
// Rows up to this long fit the least shared memory, one for each invocation.
constexpr int64_t kMostStagedColumns = 28;
// The value of row.glsl's AFFINE that serves every call.
constexpr int64_t kAsBound = 3;

// The bindings that every normalizing kernel starts with.
Operands sources(const Call& call, const Operand& input, const WeightAndBias& affine) {
  const auto bound = [&](const std::optional<Operand>& tensor) {
    return tensor ? call.local(*tensor) : call.unused();
  };
  return {call.local(call.cast(input, call.dtype())), bound(affine.weight), bound(affine.bias)};
}

// None if the rows are not contiguous, or do not fit the registers.
std::optional<Row> plan_row(const Operands& tensors, const Rows& rows) {
  const Geometry& geometry = tensors.front().geometry;
  const int64_t columns = rows.view[1];
  const bool is_matrix = rows.view.size() == 2 && rows.dims == Sizes{1};
  const bool is_padded = geometry.inner == 1 && geometry.packed == columns;
  const bool is_large = geometry.count() >= kLargeCount;
  const bool is_staged =
      is_large && geometry.is_buffer() && columns % 4 != 0 && columns < kMostStagedColumns;
  const bool is_aligned = is_staged || is_padded || (geometry.is_linear() && columns % 4 == 0);
  const bool has_linear_affine = tensors[1].geometry.is_linear() && tensors[2].geometry.is_linear();
  const int64_t quads = ceil_div(is_aligned ? columns : columns + 3, 4);
  if (!is_matrix || columns == 0 || quads > Row::kWorkgroup * kMostQuads ||
      !(is_aligned ? has_linear_affine : geometry.is_buffer())) {
    return std::nullopt;
  }
  const int64_t usual_quads = kUsualQuads * (element_size(geometry.dtype) == 2 ? 2 : 1);
  const int64_t room = round_up_to_power_of_two(quads);
  const int64_t team =
      is_staged ? 1 : std::clamp(room / usual_quads, std::min(room, kLineQuads), Row::kWorkgroup);
  const int64_t own_quads =
      geometry.count() >= kHugeCount || is_staged ? ceil_div(quads, team) : room / team;
  const bool is_tuned = is_large && is_aligned;
  const int64_t affine = tensors[1].numel() > 0 ? 1 + static_cast<int>(tensors[2].numel() > 0) : 0;
  const bool has_bias_alone = affine == 0 && tensors[2].numel() > 0;
  return Row{.quads = own_quads,
             .is_aligned = is_aligned,
             .full_team = is_tuned && columns == 4 * own_quads * team ? team : 0,
             .affine = is_tuned && !has_bias_alone ? affine : kAsBound,
             .is_staged = is_staged,
             .rows = rows.view[0],
             .columns = columns,
             .pitch = is_aligned ? round_up(columns, 4) : columns,
             .team = team};
}

// How many neighbouring elements share each position of `map`.
int64_t steady_elements(const Strided& map) {
  const Strided collapsed = map.collapsed();
  return collapsed.strides.back() == 0 ? collapsed.sizes.back() : 1;
}

// The longest runs of quads in which each lane stays within a block of `steady` elements.
int64_t run_quads(const Geometry& geometry, int64_t steady) {
  const int64_t slab = geometry.packed * geometry.inner;
  if (steady % slab == 0) {
    return steady / slab * (geometry.quads() / geometry.outer);
  }
  return geometry.is_linear() && steady % 4 == 0 ? steady / 4 : std::gcd(steady, geometry.inner);
}

// Where runs are short, a lane may come back to its row and channel in each entry of the second
// dim, or else to its channel in each entry of the first.
template <typename Kernel>
void repeat_runs(const Call& call, Kernel& params, const Operand& result, const Sizes& view) {
  const auto adopt = [&](const Repeats& repeats, int64_t row_stride) {
    params.quads = repeats.count;
    params.team = repeats.period;
    params.run_quads = repeats.count * repeats.period;
    params.row_step = repeats.spanned * row_stride;
    params.steps_rows = params.row_step > 0;
  };
  const Repeats second(call, result, view[0] * view[1]);
  const Repeats first(call, result, view[0]);
  if (second.count > 1 && params.rows.strides[1] == 0 && params.channels.strides[1] == 0 &&
      (view[0] == 1 || view[1] % (second.count * second.spanned) == 0)) {
    adopt(second, 0);
  } else if (first.count > 1 && params.channels.strides[0] == 0) {
    adopt(first, params.rows.strides[0]);
  }
}

// `tensors` are the kernel's bindings, but for the result.
template <typename Kernel>
Operand apply(Call& call, Operands tensors, const Rows& rows) {
  Operand result = call.like(tensors.front(), call.dtype());
  if (result.numel() == 0) {
    return result;
  }
  Sizes row_shape = rows.view;
  for (const int64_t dim : rows.dims) {
    row_shape[dim] = 1;
  }
  Kernel params{.rows = Strided(row_shape).broadcast_to(rows.view),
                .channels = Strided(rows.channels).broadcast_to(rows.view)};
  const int64_t steady = std::gcd(steady_elements(params.rows), steady_elements(params.channels));
  params.run_quads = run_quads(result.geometry, steady);
  const int64_t wanted = std::max(kUsualQuads, quads_per_invocation(call, result));
  params.quads = params.run_quads >= wanted * kLineQuads ? wanted : 1;
  params.team = ceil_div(params.run_quads, params.quads);
  if (params.quads == 1) {
    repeat_runs(call, params, result, rows.view);
  }
  params.last_row = numel(row_shape) - 1;
  const int64_t invocations =
      ceil_div(result.geometry.quads(), params.run_quads) * params.team.value;
  tensors.push_back(result);
  call.dispatch(params, tensors, ceil_div(invocations, Kernel::kWorkgroup));
  return result;
}

Operand summarize(Call& call, const Operand& source, const Rows& rows, const Operand& mean,
                  const Operand& rstd) {
  const reduction::Partition partition(rows.view, rows.dims);
  const int64_t count = numel(partition.kept.sizes);
  Operand summaries = call.scratch({count, 4}, Dtype::Float32);
  const Geometry lanes({count}, Dtype::Float32, {}, call.policy().limits);
  reduction::dispatch_strided(call, Summarize{}, source, partition, lanes, {summaries, mean, rstd});
  return summaries;
}

}  // namespace

Operands normalize(Call& call, const Operand& input, const Rows& rows, const WeightAndBias& affine,
                   const std::optional<Sizes>& statistics_shape) {
  Operands tensors = sources(call, input, affine);
  // Kernels write these an element at a time, which only a buffer allows.
  const auto statistic = [&] {
    Operand buffer = call.scratch(statistics_shape.value_or(Sizes{0}), tensors[0].geometry.dtype);
    buffer.dtype = call.dtype();
    return buffer;
  };
  const Operand mean = statistic();
  const Operand rstd = statistic();

  Operand result;
  if (const std::optional<Row> row = plan_row(tensors, rows)) {
    result = call.like(tensors.front(), call.dtype());
    tensors.insert(tensors.end(), {result, mean, rstd});
    call.dispatch(*row, tensors, ceil_div(row->rows * row->team.value, Row::kWorkgroup));
  } else {
    tensors.push_back(summarize(call, tensors.front(), rows, mean, rstd));
    result = apply<Apply>(call, tensors, rows);
  }
  result = call.cast(result, input.dtype);
  return statistics_shape ? Operands{result, mean, rstd} : Operands{result};
}

Operand rescale(Call& call, const Operand& input, const Rows& rows, const WeightAndBias& affine,
                const Operand& mean, const Operand& variance) {
  Operands tensors = sources(call, input, affine);
  tensors.insert(tensors.end(), {mean, variance});
  return call.cast(apply<Rescale>(call, tensors, rows), input.dtype);
}

}  // namespace vkops::normalization
