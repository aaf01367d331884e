// The host halves of the two cores: shaders/matmul/tile.glsl, and fragments.glsl for matrix units.
#pragma once

#include "vkops/kernels/matmul/grid.h"

namespace vkops {

/// Elements in one load of the matrix units' core.
inline constexpr int64_t kChunk = 8;

/// Whether the device multiplies matrices of this dtype in hardware.
bool has_matrix_units(const Call& call, Dtype dtype);

/// The faster one for a sum of so many terms, as far as the device has room to pack the operands.
Core choose_core(const Call& call, const Matrices& left, const Matrices& right, int64_t terms);

/// Gives the grid the largest tiles that still fill the device.
void choose_tiles(const Call& call, Core core, Grid& grid);
/// Splits the terms if the tiles are too few.
void split_tiles(Core core, Grid& grid);

/// Sets the constants of tile.glsl.
template <typename Params>
Params with_tiles(const Grid& grid, Params params) {
  params.row_blocks = grid.tile_rows / 32;
  params.column_blocks = grid.tile_quads / 16;
  return params;
}

/// Sets the constants of units.glsl.
template <typename Params>
Params with_units(const Call& call, Params params) {
  const MatrixShape& unit = call.policy().matrix;
  params.unit_rows = unit.rows;
  params.unit_columns = unit.columns;
  params.unit_terms = unit.terms;
  params.unit_lanes = unit.lanes;
  return params;
}

/// Sets the constants of fragments.glsl, but for the operands' directions.
template <typename Params>
Params with_fragments(const Call& call, const Grid& grid, Params params) {
  params.side = grid.tile_rows;
  params.whole_rounds = grid.tile_rows == 128 && grid.terms % 32 == 0;
  return with_units(call, params);
}

/// A copy in a buffer, in which each line is whole chunks: its terms, and then zeros.
Matrices packed(const Call& call, const Matrices& lines);
/// Whether chunks run along the lines or along their terms.
bool lies_in_chunks(const Matrices& lines);
/// `lines` if they lie in chunks either way, or else packed().
Matrices in_chunks(const Call& call, const Matrices& lines);

}  // namespace vkops
