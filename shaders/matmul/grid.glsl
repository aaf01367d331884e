// Which sums a tile stands for, and where they go. runtime/vkops/kernels/matmul/grid.h is the
// other half. Without IS_BATCHED, each operand is one matrix that starts at 0.
#include "include/each.glsl"
#include "matmul/bias.glsl"
#ifndef STORES_ONLY_QUADS
#include "include/span.glsl"
#endif

#ifndef STORED_ROWS
#define STORED_ROWS 4u
#endif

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
  tile.bias_start = FINISHES && IS_BATCHED ? walk_bias_batch(tile.batch) : 0u;
  return tile;
}

// Stores the first STORED_ROWS of four rows of one quad, so that their biases load together. `rows`
// and `column_quad` count from the tile's corner, and may lie outside the result.
void store_sums(Tile tile, uvec4 rows, uint column_quad, mat4 sums) {
  rows += tile.row;
  uint image = tile.column_quad + column_quad;
  uint quad = peel(image, p.width_quads);
  if (FINISHES) {
    sums *= p.alpha;
    if (p.beta != 0.0) {
      uvec4 columns = min(4u * quad + LANES, p.width - 1u);
      EACH_LONG(i, STORED_ROWS) {
        sums[i] += scaled_bias(uvec4(tile.bias_start), uvec4(min(rows[i], p.rows - 1u)), columns);
      }
    }
  }
  uint matrix = (tile.split * p.images + image) * p.batches.value + tile.batch;
  uint end = image < p.images ? p.rows : 0u;
  EACH_LONG(i, STORED_ROWS) {
    if (rows[i] < end) {
#ifdef STORES_ONLY_QUADS
      result_store((matrix * p.rows + rows[i]) * p.width_quads.value + quad, sums[i]);
#else
      uint line = matrix * p.rows + rows[i];
      uint first = IS_RAGGED ? line * p.width + 4u * quad : line * p.width_quads.value + quad;
      STORE_SPAN(result, Span(first, p.width - 4u * quad), sums[i])
#endif
    }
  }
}

// Clears the terms past the end, where a loader may have left anything.
mat4 without_surplus(mat4 block, uint term, Tile tile) {
  EACH_LANE(i) { block[i] = mix(vec4(0.0), block[i], bvec4(term + i < tile.end_term)); }
  return block;
}
