// The core of every large product. A workgroup sums one tile: it stages a few terms of both
// operands in shared memory, and each invocation keeps BLOCK x BLOCK blocks of 4x4 in registers.
//
// The left operand's lines are the result's rows, and the right one's are its columns. For each
// SIDE, the kernel that includes this file defines a loader:
//
//   SIDE_Lines SIDE_lines(batch, quad)   prepares to read the lines 4 * quad to 4 * quad + 3
//   mat4 SIDE_block(lines, term)         its [i][j] is term `term + i` of line j
//
// For a line or term past the end, a loader may give any value, but must not read outside.
#include "matmul/grid.glsl"

const uint THREAD_COLUMNS = 16u;
const uint THREAD_ROWS = WORKGROUP / THREAD_COLUMNS;
const uint ROW_QUADS = THREAD_ROWS * BLOCK;
const uint COLUMN_QUADS = THREAD_COLUMNS * BLOCK;
// As deep as gives each invocation one block of the right operand to load.
const uint TERM_QUADS = WORKGROUP / COLUMN_QUADS;
const uint DEPTH = 4u * TERM_QUADS;

// The padding spreads the stores of neighbouring invocations over the banks.
const uint LEFT_PITCH = 4u * ROW_QUADS + BLOCK;
const uint RIGHT_PITCH = 4u * COLUMN_QUADS + BLOCK;
shared vec4 left_stage[TERM_QUADS * LEFT_PITCH];
shared vec4 right_stage[TERM_QUADS * RIGHT_PITCH];
#define LEFT_STAGE(term_quad, term, quad) \
  left_stage[term_quad * LEFT_PITCH + term * ROW_QUADS + quad]
#define RIGHT_STAGE(term_quad, term, quad) \
  right_stage[term_quad * RIGHT_PITCH + term * COLUMN_QUADS + quad]

#define EACH_BLOCK(block) [[unroll]] for (uint block = 0u; block < BLOCK; ++block)
// An invocation's blocks are interleaved with those of the others.
#define OWN_ROW_QUAD(block) (block * THREAD_ROWS + thread / THREAD_COLUMNS)
#define OWN_COLUMN_QUAD(block) (block * THREAD_COLUMNS + thread % THREAD_COLUMNS)

mat4 own_sums[BLOCK * BLOCK];

void add_staged_terms(uint thread) {
  for (uint term_quad = 0u; term_quad < TERM_QUADS; ++term_quad) {
    EACH_LANE(term) {
      vec4 columns[BLOCK];
      EACH_BLOCK(j) { columns[j] = RIGHT_STAGE(term_quad, term, OWN_COLUMN_QUAD(j)); }
      EACH_BLOCK(i) {
        vec4 rows = LEFT_STAGE(term_quad, term, OWN_ROW_QUAD(i));
        EACH_BLOCK(j) { own_sums[i * BLOCK + j] += outerProduct(columns[j], rows); }
      }
    }
  }
}

void run(uint group, uint thread) {
  Tile tile = locate_tile(group, 4u * ROW_QUADS, COLUMN_QUADS);
  uint term_quad = thread % TERM_QUADS;
  uint line_quad = thread / TERM_QUADS;
  bool loads_left = line_quad < ROW_QUADS;
  left_Lines rows = left_lines(tile.batch, tile.row / 4u + line_quad);
  right_Lines columns = right_lines(tile.batch, tile.column_quad + line_quad);

  EACH_BLOCK(i) {
    EACH_BLOCK(j) { own_sums[i * BLOCK + j] = mat4(0.0); }
  }
  // Each round starts its loads, and sums what the round before staged while they are in flight.
  for (uint first = tile.first_term; first < tile.end_term + DEPTH; first += DEPTH) {
    uint term = first + 4u * term_quad;
    mat4 left = mat4(0.0);
    mat4 right = mat4(0.0);
    if (term < tile.end_term) {
      right = right_block(columns, term);
      if (loads_left) {
        left = left_block(rows, term);
      }
    }
    if (first > tile.first_term) {
      add_staged_terms(thread);
    }
    barrier();
    left = without_surplus(left, term);
    right = without_surplus(right, term);
    EACH_LANE(i) { RIGHT_STAGE(term_quad, i, line_quad) = right[i]; }
    if (loads_left) {
      EACH_LANE(i) { LEFT_STAGE(term_quad, i, line_quad) = left[i]; }
    }
    barrier();
  }

  EACH_BLOCK(i) {
    EACH_LANE(row) {
      EACH_BLOCK(j) {
        store_sums(tile, 4u * OWN_ROW_QUAD(i) + row, OWN_COLUMN_QUAD(j),
                   own_sums[i * BLOCK + j][row]);
      }
    }
  }
}
