// Scans down a batch of matrices; `width` counts quads. An invocation takes one chunk of a column.
// If there are several, a first dispatch leaves their totals.
const uint LOADS_IN_FLIGHT = 4u;

void run(uint group, uint thread) {
  uint index = group * WORKGROUP + thread;
  if (index >= p.invocations) {
    return;
  }
  uint matrix = index;
  uint column = peel(matrix, p.width);
  uint chunk = peel(matrix, p.chunks);
  uint top = matrix * p.height * p.width.value + column;
  uint end = min((chunk + 1u) * p.chunk, p.height);
  source_t4 running = source_t4(init());
  for (uint back = p.leaves_totals ? 0u : chunk; back > 0u; back -= min(back, LOADS_IN_FLIGHT)) {
    [[unroll]] for (uint i = 0u; i < LOADS_IN_FLIGHT; ++i) {
      source_t4 earlier = totals_quad(index - (back - min(i, back - 1u)) * p.width.value);
      EACH_LANE(lane) {
        running[lane] = combine(running[lane], mix(init(), earlier[lane], i < back));
      }
    }
  }
  for (uint row = chunk * p.chunk; row < end; row += LOADS_IN_FLIGHT) {
    source_t4 values[LOADS_IN_FLIGHT];
    [[unroll]] for (uint i = 0u; i < LOADS_IN_FLIGHT; ++i) {
      values[i] = source_quad(top + min(row + i, end - 1u) * p.width.value);
    }
    // Only the last chunk is ragged, and nothing reads its total.
    [[unroll]] for (uint i = 0u; i < LOADS_IN_FLIGHT; ++i) {
      EACH_LANE(lane) { running[lane] = combine(running[lane], values[i][lane]); }
      if (row + i < end && !p.leaves_totals) {
        result_store(top + (row + i) * p.width.value, running);
      }
    }
  }
  if (p.leaves_totals) {
    totals_store(index, running);
  }
}
