// Scans down a batch of matrices. Each invocation takes one column of quads; `width` counts quads.
const uint LOADS_IN_FLIGHT = 4u;

void run(uint group, uint thread) {
  uint matrix = group * WORKGROUP + thread;
  if (matrix >= p.columns) {
    return;
  }
  uint column = peel(matrix, p.width);
  uint top = matrix * p.height * p.width.value + column;
  source_t4 running = source_t4(init());
  for (uint row = 0u; row < p.height; row += LOADS_IN_FLIGHT) {
    source_t4 values[LOADS_IN_FLIGHT];
    [[unroll]] for (uint i = 0u; i < LOADS_IN_FLIGHT; ++i) {
      values[i] = source_quad(top + min(row + i, p.height - 1u) * p.width.value);
    }
    [[unroll]] for (uint i = 0u; i < LOADS_IN_FLIGHT; ++i) {
      EACH_LANE(lane) { running[lane] = combine(running[lane], values[i][lane]); }
      if (row + i < p.height) {
        result_store(top + (row + i) * p.width.value, running);
      }
    }
  }
}
