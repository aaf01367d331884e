// For results made of equal blocks, such as rows or planes. An invocation makes REPEATS quads that
// lie alike in their blocks, so it works out the indices once for all of them. That arithmetic, not
// the memory, is what limits 8- and 16-bit elements.
#include "include/each.glsl"

// It may be past the end.
uint first_repeat(uint invocation) {
  if (REPEATS == 1u) {
    return invocation;
  }
  uint quad = peel(invocation, p.period);
  return invocation * REPEATS * p.period.value + quad;
}

uint repeated_quad(uint first, uint repeat) { return first + repeat * p.period.value; }

// What a repeat has in place of the first one's `position`. Past the last block it is junk.
source_t repeated_at(uint position, uint repeat) {
  return source_at(
      repeat == 0u ? position : min(position + repeat * p.source_step, max(source_count, 1u) - 1u));
}

result_t4 repeated_values[REPEATS];

void store_repeats(uint first) {
  EACH(i, REPEATS) {
    if (repeated_quad(first, i) < result_quads) {
      result_store(repeated_quad(first, i), repeated_values[i]);
    }
  }
}

// Loads `repeated_values`.
void load_repeats(uvec4 positions) {
  EACH(i, REPEATS) {
    EACH_LANE(lane) { repeated_values[i][lane] = repeated_at(positions[lane], i); }
  }
}
