// For products that would leave a workgroup's tile mostly empty, and whose speed is the memory's.
// A tile is TILE_ROWS rows of one quad. A team shares its terms, and reads them without staging.
#include "matmul/grid.glsl"
#include "matmul/matrix.glsl"
#include "matmul/team.glsl"

DEFINE_MATRIX_LOADER(left, p.rows, LEFT_READING)
DEFINE_MATRIX_LOADER(right, p.width, RIGHT_READING)

#define EACH_ROW(row) [[unroll]] for (uint row = 0u; row < TILE_ROWS; ++row)

void run(uint group, uint thread) {
  uint team = p.team.value;
  uint teams = WORKGROUP >> p.team.shift;
  uint member = p.members_adjacent ? thread & (team - 1u) : thread / teams;
  uint index = group * teams + (p.members_adjacent ? thread >> p.team.shift : thread % teams);
  Tile tile = locate_tile(min(index, p.tiles - 1u), TILE_ROWS, 1u);
  left_Lines rows = left_lines(tile.batch, tile.row / 4u);
  right_Lines columns = right_lines(tile.batch, tile.column_quad);

  mat4 sums = mat4(0.0);
  for (uint term = tile.first_term + 4u * member; term < tile.end_term; term += 4u * team) {
    mat4 left = transpose(without_surplus(left_block(rows, term), term));
    mat4 right = without_surplus(right_block(columns, term), term);
    EACH_ROW(row) { sums[row] += right * left[row]; }
  }
  EACH_ROW(row) {
    vec4 total = team_sum(sums[row], thread, team, p.members_adjacent ? 1u : teams);
    if (member == 0u && index < p.tiles) {
      store_sums(tile, row, 0u, total);
    }
  }
}
