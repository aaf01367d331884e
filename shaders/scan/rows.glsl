// Scans along the last dim. A workgroup goes through its chunk a tile at a time.
#include "scan/chunks.glsl"

const uint QUADS = 2u;  // neighbouring ones, for each invocation
const uint ELEMENTS = 4u * QUADS;

// What the earlier chunks hold of the row that this one starts in.
compute_t carry_into(uint group, uint thread) {
  uint first_group = row_start(group * p.chunk) / p.chunk;
  compute_t carry = init();
  for (uint earlier = first_group + thread; earlier < group; earlier += WORKGROUP) {
    carry = combine(carry, totals_at(earlier));
  }
  return first_group < group ? workgroup_total(carry, thread) : carry;
}

// Returns the carry for the next tile.
compute_t scan_tile(uint tile, uint thread, compute_t carry) {
  uint start = tile + thread * ELEMENTS;
  source_t4 values[QUADS];
  [[unroll]] for (uint i = 0u; i < QUADS; ++i) {
    values[i] = source_quad(min(start / 4u + i, source_quads - 1u));
  }

  uint column = start - row_start(start);
  uint continuing = column == 0u ? 0u : p.row.value - column;  // elements of a row begun earlier
  compute_t running = init();
  [[unroll]] for (uint i = 0u; i < QUADS; ++i) {
    EACH_LANE(lane) {
      // Selects, not branches: SwiftShader's compile time doubles with each if-else in a loop.
      compute_t value = values[i][lane];
      compute_t extended = combine(running, value);
      running = column == 0u ? value : extended;
      values[i][lane] = running;
      ++column;
      column = column == p.row.value ? 0u : column;
    }
  }

  uint first_thread = (max(row_start(start + ELEMENTS - 1u), tile) - tile) / ELEMENTS;
  bool passes_carry = thread == 0u && continuing >= ELEMENTS;
  scan_workgroup(passes_carry ? combine(carry, running) : running, thread, thread - first_thread,
                 1u);
  compute_t before = thread == 0u ? carry : scanned[thread - 1u];
  [[unroll]] for (uint i = 0u; i < QUADS; ++i) {
    EACH_LANE(lane) {
      compute_t value = values[i][lane];
      compute_t extended = combine(before, value);
      values[i][lane] = 4u * i + lane < continuing ? extended : value;
    }
    if (start / 4u + i < result_quads) {
      result_store(start / 4u + i, values[i]);
    }
  }
  return scanned[WORKGROUP - 1u];
}

void run(uint group, uint thread) {
  compute_t carry = carry_into(group, thread);
  uint end = min((group + 1u) * p.chunk, source_count);
  for (uint tile = group * p.chunk; tile < end; tile += WORKGROUP * ELEMENTS) {
    carry = scan_tile(tile, thread, carry);
  }
}
