// The core of every large product. A workgroup sums one tile: it stages a few terms of both
// operands in shared memory, and each invocation keeps some blocks of 4x4 in registers.
//
// The left operand's lines are the result's rows, and the right one's are its columns. For each
// SIDE, the kernel that includes this file defines a loader:
//
//   SIDE_Lines SIDE_lines(batch, quad)   prepares to read the lines 4 * quad to 4 * quad + 3
//   mat4 SIDE_block(lines, term)         its [i][j] is term `term + i` of line j
//
// For a line or term past the end, a loader may give any value, but must not read outside.
#include "include/each.glsl"
#include "matmul/grid.glsl"

const uint THREAD_COLUMNS = 16u;
const uint THREAD_ROWS = WORKGROUP / THREAD_COLUMNS;
const uint ROW_QUADS = THREAD_ROWS * ROW_BLOCKS;
const uint COLUMN_QUADS = THREAD_COLUMNS * COLUMN_BLOCKS;
// As deep as gives each invocation one block of the right operand to load.
const uint TERM_QUADS = WORKGROUP / COLUMN_QUADS;
const uint DEPTH = 4u * TERM_QUADS;

// The padding spreads the stores of neighbouring invocations over the banks.
const uint LEFT_PITCH = 4u * ROW_QUADS + COLUMN_BLOCKS;
const uint RIGHT_PITCH = 4u * COLUMN_QUADS + COLUMN_BLOCKS;
shared vec4 left_stage[TERM_QUADS * LEFT_PITCH];
shared vec4 right_stage[TERM_QUADS * RIGHT_PITCH];
#define LEFT_STAGE(term_quad, term, quad) \
  left_stage[term_quad * LEFT_PITCH + term * ROW_QUADS + quad]
#define RIGHT_STAGE(term_quad, term, quad) \
  right_stage[term_quad * RIGHT_PITCH + term * COLUMN_QUADS + quad]

// An invocation's blocks are interleaved with those of the others.
#define OWN_ROW_QUAD(block) (block * THREAD_ROWS + thread / THREAD_COLUMNS)
#define OWN_COLUMN_QUAD(block) (block * THREAD_COLUMNS + thread % THREAD_COLUMNS)

mat4 own_sums[ROW_BLOCKS * COLUMN_BLOCKS];

void add_staged_terms(uint thread) {
  for (uint term_quad = 0u; term_quad < TERM_QUADS; term_quad += ROLLED_STEP) {
    EACH_LONG(term, 4u) {
      vec4 columns[COLUMN_BLOCKS];
      EACH(j, COLUMN_BLOCKS) { columns[j] = RIGHT_STAGE(term_quad, term, OWN_COLUMN_QUAD(j)); }
      EACH(i, ROW_BLOCKS) {
        vec4 rows = LEFT_STAGE(term_quad, term, OWN_ROW_QUAD(i));
        EACH(j, COLUMN_BLOCKS) {
          own_sums[i * COLUMN_BLOCKS + j] += outerProduct(columns[j], rows);
        }
      }
    }
  }
}

void run(uint group, uint thread) {
  Tile tile = locate_tile(group, 4u * ROW_QUADS, COLUMN_QUADS);
  // The block of each operand that this invocation loads.
  uint term_quad = thread % TERM_QUADS;
  uint line_quad = thread / TERM_QUADS;
  bool loads_left = ROW_QUADS == COLUMN_QUADS || line_quad < ROW_QUADS;
  left_Lines rows = left_lines(tile.batch, tile.row / 4u + line_quad);
  right_Lines columns = right_lines(tile.batch, tile.column_quad + line_quad);

  EACH(i, ROW_BLOCKS * COLUMN_BLOCKS) { own_sums[i] = mat4(0.0); }
  // Each round starts its loads, and sums what the round before staged while they are in flight.
  // A second stage would save a barrier, but leaves room for fewer workgroups, and is slower.
  mat4 left = mat4(0.0);
  mat4 right = mat4(0.0);
  for (uint first = tile.first_term; first < tile.end_term + DEPTH; first += DEPTH) {
    uint term = first + 4u * term_quad;
    if (first < tile.end_term) {
      uint read = min(term, (p.terms - 1u) & ~3u);
      right = right_block(columns, read);
      if (loads_left) {
        left = left_block(rows, read);
      }
    }
    if (first > tile.first_term) {
      add_staged_terms(thread);
    }
    barrier();
    mat4 kept_left = without_surplus(left, term, tile);
    mat4 kept_right = without_surplus(right, term, tile);
    EACH_LANE(i) { RIGHT_STAGE(term_quad, i, line_quad) = kept_right[i]; }
    if (loads_left) {
      EACH_LANE(i) { LEFT_STAGE(term_quad, i, line_quad) = kept_left[i]; }
    }
    barrier();
  }

  EACH(i, ROW_BLOCKS) {
    EACH(j, COLUMN_BLOCKS) {
      store_sums(tile, 4u * OWN_ROW_QUAD(i) + LANES, OWN_COLUMN_QUAD(j),
                 own_sums[i * COLUMN_BLOCKS + j]);
    }
  }
}
