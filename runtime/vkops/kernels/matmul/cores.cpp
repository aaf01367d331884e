#include "vkops/kernels/matmul/cores.h"

#include <algorithm>
#include <utility>

#include "vkops/families/matmul.h"
#include "vkops/kernels/shape_rules.h"
#include "vkops/kernels/tuning.h"

namespace vkops {
namespace {

using families::matmul::Cooperative;
using families::matmul::Pack;

struct TileShape {
  int64_t rows;
  int64_t columns;
  int64_t depth;
  int64_t shared_bytes;
  int64_t wanted;  ///< so many tiles keep a large GPU busy
};

// From the smallest up.
constexpr std::array<TileShape, 4> kTileShapes{{{32, 64, 32, 12544, 512},
                                                {64, 64, 32, 16640, 256},
                                                {64, 128, 16, 12544, 256},
                                                {128, 128, 16, 16640, 256}}};
constexpr std::array<TileShape, 2> kFragmentShapes{
    {{64, 64, 64, 18432, 192}, {128, 128, 32, 20480, 128}}};

std::span<const TileShape> shapes_of(Core core) {
  return core == Core::Tile ? std::span<const TileShape>(kTileShapes) : kFragmentShapes;
}

// Whether `along` runs through neighbours in whole chunks, wherever the other dims stand.
bool runs_along_chunks(const Strided& view, int64_t along) {
  for (int64_t dim = 0; dim < view.rank(); ++dim) {
    if (dim != along && view.sizes[dim] > 1 && view.strides[dim] % kChunk != 0) {
      return false;
    }
  }
  return view.strides[along] == 1 && view.sizes[along] % kChunk == 0 && view.offset % kChunk == 0;
}

}  // namespace

bool has_matrix_units(const Call& call, Dtype dtype) {
  const Features needed = dtype == Dtype::Float16 ? kFloat16Matrix : kBfloat16Matrix;
  return element_size(dtype) == 2 && (call.policy().features & needed) != 0;
}

Core choose_core(const Call& call, const Matrices& left, const Matrices& right, int64_t terms) {
  constexpr int64_t kFewestTerms = 12;
  const bool has_units = has_matrix_units(call, left.tensor.geometry.dtype) &&
                         call.policy().limits.shared_bytes >= Cooperative::kernel.shared_bytes;
  const auto fits = [&](const Matrices& lines) {
    const int64_t count =
        lines.tensor.numel() / lines.columns() * round_up(lines.columns(), kChunk);
    return std::cmp_less_equal(2 * count,
                               std::min<uint64_t>(call.policy().limits.buffer_bytes, INT32_MAX));
  };
  return has_units && terms >= kFewestTerms && fits(left) && fits(right) ? Core::Fragments
                                                                         : Core::Tile;
}

void choose_tiles(const Call& call, Core core, Grid& grid) {
  const Policy& policy = call.policy();
  const auto shapes = shapes_of(core);
  for (size_t index = shapes.size(); index-- > 0;) {
    const TileShape& shape = shapes[index];
    grid.tile_rows = shape.rows;
    grid.tile_quads = shape.columns / 4;
    const bool fits = shape.shared_bytes <= policy.limits.shared_bytes &&
                      (&shape != &kTileShapes.back() || policy.has_many_registers);
    const bool is_filled =
        2 * grid.rows > shape.rows && 8 * grid.images * grid.width_quads() > shape.columns;
    if (fits && is_filled && grid.tiles() >= shape.wanted) {
      return;
    }
  }
}

void split_tiles(Core core, Grid& grid) {
  const TileShape& smallest = shapes_of(core).front();
  if (grid.tile_rows == smallest.rows) {
    grid.split(smallest.wanted, 1, 2 * smallest.depth);
  }
}

Matrices packed(const Call& call, const Matrices& lines) {
  // A matrix that is repeated is packed once.
  Strided distinct = lines.view;
  for (int64_t dim = 0; dim + 2 < distinct.rank(); ++dim) {
    distinct.sizes[dim] = distinct.strides[dim] == 0 ? 1 : distinct.sizes[dim];
  }
  const Matrices source(call.local(lines.tensor), distinct);
  const int64_t pitch = round_up(lines.columns(), kChunk);
  const int64_t neighbours =
      std::min<int64_t>(pitch / 4, source.reading() == Matrices::kQuadOfTerms ? 16 : 4);
  const Pack params{.reading = source.reading(),
                    .batches = numel(source.batch().sizes),
                    .lines = lines.rows(),
                    .terms = lines.columns(),
                    .pitch = pitch / 4,
                    .neighbours = neighbours,
                    .line_quads = ceil_div(lines.rows(), 4),
                    .term_runs = ceil_div(pitch / 4, neighbours),
                    .source_steps = source.steps(),
                    .source_batch = source.batch()};
  const Operand result =
      call.scratch({params.batches, lines.rows(), pitch}, source.tensor.geometry.dtype);
  const int64_t blocks =
      params.batches * params.line_quads.value * params.term_runs.value * neighbours;
  call.dispatch(params, {source.tensor, result}, ceil_div(blocks, Pack::kWorkgroup));

  const Sizes strides = contiguous_strides(joined(source.batch().sizes, {lines.rows(), pitch}));
  return {result, Strided(distinct.sizes, strides).broadcast_to(lines.view.sizes)};
}

bool lies_in_chunks(const Matrices& lines) {
  const Strided& view = lines.view;
  return lines.tensor.geometry.is_buffer() &&
         runs_along_chunks(view, view.rank() - (view.strides.back() == 1 ? 1 : 2));
}

Matrices in_chunks(const Call& call, const Matrices& lines) {
  return lies_in_chunks(lines) ? lines : packed(call, lines);
}

}  // namespace vkops
