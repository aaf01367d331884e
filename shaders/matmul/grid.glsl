// Which sums a tile stands for, and where they go. runtime/vkops/kernels/matmul/grid.h is the
// other half.
#include "matmul/bias.glsl"

struct Tile {
  uint split;
  uint batch;
  uint row;
  uint column_quad;
  uint first_term;
  uint end_term;
  uint bias_start;
};

Tile locate_tile(uint index, uint rows, uint column_quads) {
  Tile tile;
  tile.column_quad = peel(index, p.column_tiles) * column_quads;
  tile.row = peel(index, p.row_tiles) * rows;
  tile.batch = peel(index, p.batches);
  tile.split = index;
  tile.first_term = tile.split * p.chunk;
  tile.end_term = min(tile.first_term + p.chunk, p.terms);
  tile.bias_start = FINISHES ? walk_bias_batch(tile.batch) : 0u;
  return tile;
}

// `row` and `column_quad` count from the tile's corner, and may lie outside the result.
void store_sums(Tile tile, uint row, uint column_quad, vec4 sums) {
  row += tile.row;
  uint image = tile.column_quad + column_quad;
  uint quad = peel(image, p.width_quads);
  if (row < p.rows && image < p.images) {
    if (FINISHES) {
      uvec4 columns = min(4u * quad + LANES, p.width - 1u);
      sums = finished(sums, uvec4(tile.bias_start), uvec4(row), columns);
    }
    uint matrix = (tile.split * p.images + image) * p.batches.value + tile.batch;
    result_store((matrix * p.rows + row) * p.width_quads.value + quad, sums);
  }
}

// Clears the terms past the end, where a loader may have left anything.
mat4 without_surplus(mat4 block, uint term) {
  EACH_LANE(i) { block[i] = term + i < p.terms ? block[i] : vec4(0.0); }
  return block;
}
