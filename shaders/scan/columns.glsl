// Scans down a batch of matrices; `width` counts quads, and `pitch` elements. An invocation takes
// one chunk of four columns. If there are several chunks, a first dispatch leaves their totals.
#include "scan/bands.glsl"

const uint LOADS_IN_FLIGHT = 4u;

// Rows that are not whole quads move by the element, so neighbours take neighbouring columns.
uvec4 ragged_columns(uint column) { return column + LANES * p.width.value; }

source_t4 load(uint row, uint column) {
  if (!IS_RAGGED) {
    return source_quad(row * p.width.value + column);
  }
  uvec4 at = row * p.pitch + min(ragged_columns(column), p.pitch - 1u);
  return source_t4(source_at(at.x), source_at(at.y), source_at(at.z), source_at(at.w));
}

void store(uint row, uint column, source_t4 values) {
  if (!IS_RAGGED) {
    result_store(row * p.width.value + column, values);
    return;
  }
  EACH_LANE(lane) {
    if (ragged_columns(column)[lane] < p.pitch) {
      result_put(row * p.pitch + ragged_columns(column)[lane], values[lane]);
    }
  }
}

void run(uint group, uint thread) {
  if (IS_NARROW) {
    scan_bands(group, thread);
    return;
  }
  uint index = group * WORKGROUP + thread;
  if (index >= p.invocations) {
    return;
  }
  uint matrix = index;
  uint column = peel(matrix, p.width);
  uint chunk = peel(matrix, p.chunks);
  uint top = matrix * p.height;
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
      values[i] = load(top + min(row + i, end - 1u), column);
    }
    // Only the last chunk is ragged, and nothing reads its total.
    [[unroll]] for (uint i = 0u; i < LOADS_IN_FLIGHT; ++i) {
      EACH_LANE(lane) { running[lane] = combine(running[lane], values[i][lane]); }
      if (row + i < end && !p.leaves_totals) {
        store(top + row + i, column, running);
      }
    }
  }
  if (p.leaves_totals) {
    totals_store(index, running);
  }
}
