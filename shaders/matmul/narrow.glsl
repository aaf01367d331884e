// For products that would leave a workgroup's tile mostly empty, and whose speed is the memory's.
// A tile is TILE_ROWS rows of one quad. A team shares its terms, and reads them without staging.
#define STORED_ROWS TILE_ROWS
#include "matmul/grid.glsl"
#include "matmul/matrix.glsl"
#define tree_t vec4
#define TREE_LANES TILE_ROWS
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
  // Each step sums what the one before loaded, so that all its own loads are in flight together.
  mat4 left = mat4(0.0);
  mat4 right = mat4(0.0);
  for (uint term = tile.first_term + 4u * member; term < tile.end_term + 4u * team;
       term += 4u * team) {
    mat4 kept_left = transpose(without_surplus(left, term - 4u * team, tile));
    mat4 kept_right = without_surplus(right, term - 4u * team, tile);
    EACH_ROW(row) { sums[row] += kept_right * kept_left[row]; }
    if (term < tile.end_term) {
      left = left_block(rows, term);
      right = right_block(columns, term);
    }
  }
  fold_team(sums, thread, member, team, p.members_adjacent ? 1u : teams);
  if (member == 0u && index < p.tiles) {
    mat4 block = mat4(0.0);
    EACH_ROW(row) { block[row] = sums[row]; }
    store_sums(tile, LANES, 0u, block);
  }
}
