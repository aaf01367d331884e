// Transposes a batch of matrices through shared memory, so that both sides move whole cache lines.
// The source's quads run down the result's columns. Sizes and strides count quads.

#if source_bits == 64
const uint SIDE = 8u;  // quads along a side of a tile
#else
const uint SIDE = 16u;
#endif
const uint BLOCKS = (SIDE * SIDE + WORKGROUP - 1u) / WORKGROUP;  // of 4x4, for each invocation

shared source_words_t tile[4u * SIDE][SIDE];

// The XOR spreads a column of the tile over the banks.
#define CELL(row, column) tile[row][(column) ^ (row) / 4u]

void run(uint group, uint thread) {
  uint first_row = peel(group, p.row_tiles) * SIDE;
  uint first_column = peel(group, p.column_tiles) * SIDE;
  uint source_start = walk_source_batch(group) / 4u;
  uint result_start = walk_result_batch(group) / 4u;

  source_t4 loaded[BLOCKS][4];
  [[unroll]] for (uint i = 0u; i < BLOCKS; ++i) {
    uint block = i * WORKGROUP + thread;
    uint row = min(first_row + block % SIDE, p.rows - 1u);
    uint column = min(first_column + block / SIDE, p.columns - 1u);
    EACH_LANE(lane) {
      loaded[i][lane] = source_quad(source_start + (4u * column + lane) * p.source_stride + row);
    }
  }
  [[unroll]] for (uint i = 0u; i < BLOCKS; ++i) {
    uint block = i * WORKGROUP + thread;
    if (block < SIDE * SIDE) {
      EACH_LANE(lane) {
        CELL(block % SIDE * 4u + lane, block / SIDE) = source_pack(source_t4(
            loaded[i][0][lane], loaded[i][1][lane], loaded[i][2][lane], loaded[i][3][lane]));
      }
    }
  }
  barrier();
  [[unroll]] for (uint i = 0u; i < 4u * SIDE * SIDE; i += WORKGROUP) {
    uint row = (i + thread) / SIDE;
    uint column = thread % SIDE;
    if (first_row + row / 4u < p.rows && first_column + column < p.columns) {
      uint quad = result_start + (4u * first_row + row) * p.result_stride + first_column + column;
      result_store(quad, source_unpack(CELL(row, column)));
    }
  }
}
