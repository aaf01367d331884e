// For products that would leave a workgroup's tile mostly empty, and whose speed is the memory's.
// A tile is TILE_ROWS rows of one quad. A team shares its terms, and reads them without staging.
// If the terms divide evenly, the loads of several STEPS are in flight, and none is surplus.
#define STORED_ROWS TILE_ROWS
#include "matmul/grid.glsl"
#include "matmul/matrix.glsl"
#define tree_t vec4
#define TREE_LANES TILE_ROWS
#define TREE_RADIX 8u
#define tree_combine(a, b) (a + b)
#include "include/tree.glsl"

DEFINE_MATRIX_LOADER(left, p.rows, LEFT_READING)
DEFINE_MATRIX_LOADER(right, p.width, RIGHT_READING)

#define EACH_ROW(row) [[unroll]] for (uint row = 0u; row < TILE_ROWS; ++row)

void run(uint group, uint thread) {
  uint team = p.team.value;
  uint teams = WORKGROUP >> p.team.shift;
  uint member = p.members_adjacent ? thread & (team - 1u) : thread >> findLSB(teams);
  uint index =
      group * teams + (p.members_adjacent ? thread >> p.team.shift : thread & (teams - 1u));
  Tile tile = locate_tile(min(index, p.tiles - 1u), TILE_ROWS, 1u);
  left_Lines rows = left_lines(tile.batch, tile.row / 4u);
  right_Lines columns = right_lines(tile.batch, tile.column_quad);

  vec4 sums[TILE_ROWS];
  EACH_ROW(row) { sums[row] = vec4(0.0); }
  for (uint term = tile.first_term + 4u * member; term < tile.end_term; term += 4u * team * STEPS) {
    mat4 left[STEPS];
    mat4 right[STEPS];
    [[unroll]] for (uint step = 0u; step < STEPS; ++step) {
      left[step] = left_block(rows, term + 4u * team * step);
      right[step] = right_block(columns, term + 4u * team * step);
    }
    if (STEPS == 1u) {
      left[0] = without_surplus(left[0], term, tile);
      right[0] = without_surplus(right[0], term, tile);
    }
    [[unroll]] for (uint step = 0u; step < STEPS; ++step) {
      EACH_ROW(row) { sums[row] += right[step] * transpose(left[step])[row]; }
    }
  }
  fold_team(sums, thread, member, team, p.members_adjacent ? 1u : teams);
  if (member == 0u && index < p.tiles) {
    mat4 block = mat4(0.0);
    EACH_ROW(row) { block[row] = sums[row]; }
    store_sums(tile, LANES, 0u, block);
  }
}
