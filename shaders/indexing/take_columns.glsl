// Reads the same columns of each row. A workgroup stages its row in shared memory, where scattered
// reads do not cost a cache line each. A quad of the result belongs to the row that it starts in.
#include "include/each.glsl"

const uint LOADS_IN_FLIGHT = 4u;

shared source_words_t staged[2u * 16384u / source_bits];

void stage(uint first_quad, uint last_quad, uint thread) {
  for (uint quad = first_quad + thread; quad <= last_quad; quad += LOADS_IN_FLIGHT * WORKGROUP) {
    uvec4 quads = min(quad + LANES * WORKGROUP, last_quad);
    source_t4 loaded[LOADS_IN_FLIGHT];
    EACH(i, LOADS_IN_FLIGHT) { loaded[i] = source_quad(quads[i]); }
    EACH(i, LOADS_IN_FLIGHT) {
      if (quad + i * WORKGROUP == quads[i]) {
        staged[quads[i] - first_quad] = source_pack(loaded[i]);
      }
    }
  }
  barrier();
}

// A bad index, which has been reported, reads the first column.
uvec4 picked(uint column) {
  ivec4 offsets = offsets_count % 4u == 0u ? offsets_quad(column / 4u) : offsets_from(column);
  return uvec4(max(offsets, 0));
}

void run(uint row, uint thread) {
  uint start = row * p.size;
  uint end = start + p.size;
  stage(start / 4u, (end - 1u) / 4u, thread);

  uint first = row * offsets_count;
  for (uint column = 4u * thread + (-first & 3u); column < offsets_count;
       column += 4u * WORKGROUP) {
    uvec4 slots = picked(column) + start % 4u;
    source_t4 values;
    EACH_LANE(lane) {
      values[lane] = pick(source_unpack(staged[slots[lane] / 4u]), slots[lane] % 4u);
    }
    if (offsets_count - column < 4u && end < source_count) {
      uvec4 next = end + picked(0u);
      EACH_LANE(lane) {
        if (column + lane >= offsets_count) {
          values[lane] = source_at(pick(next, column + lane - offsets_count));
        }
      }
    }
    result_store((first + column) / 4u, values);
  }
}
