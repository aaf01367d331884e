#include "vkops/kernels/matmul/grid.h"

#include <algorithm>

#include "vkops/families/matmul.h"

namespace vkops {
namespace {

using families::matmul::Finish;

// A sum of fewer steps than this takes less time than the dispatch that would finish it.
constexpr int64_t kMinStepsToSplit = 4;
constexpr int64_t kSmallElements = 1 << 17;

}  // namespace

bool Grid::is_small() const { return batches * terms * (rows + images * width) < kSmallElements; }

void Grid::split(int64_t wanted_groups, int64_t tiles_per_group, int64_t step) {
  if (terms >= kMinStepsToSplit * step) {
    const int64_t groups = ceil_div(tiles(), tiles_per_group);
    chunk = round_up(ceil_div(terms, std::max<int64_t>(wanted_groups / groups, 1)), step);
  }
}

bool Grid::has_quads_of(const Operand& result) const {
  const Geometry& geometry = result.geometry;
  const bool rows_are_packed = geometry.inner == 1 && geometry.packed == width;
  return rows_are_packed || (geometry.is_linear() && width % 4 == 0);
}

bool Grid::can_finish(Core core, const Operand& result) const {
  if (core == Core::Fragments) {
    return splits() == 1 && width % 4 == 0 && has_quads_of(result);
  }
  const bool is_small_buffer =
      is_small() && result.numel() < kSmallElements && result.geometry.is_buffer();
  return splits() == 1 && (has_quads_of(result) || is_small_buffer);
}

Operand Grid::partials(const Call& call) const {
  return call.scratch({splits(), images * batches, rows, 4 * width_quads()}, Dtype::Float32);
}

void finish(const Call& call, const Grid& grid, const Operand& partials, const Scaling& scaling,
            const Operand& result) {
  Finish params{.batches = grid.batches,
                .rows = grid.rows,
                .width = grid.width,
                .splits = grid.splits(),
                .split_stride = contiguous_strides(partials.sizes).front()};
  const Operand bias = describe_scaling(call, scaling, params);
  call.dispatch(params, {partials, bias, result},
                ceil_div(result.geometry.quads(), Finish::kWorkgroup));
}

}  // namespace vkops
