// Reads the rows that `index` lists, in one dispatch. A row has at least four elements, so a quad
// spans at most two.
#include "include/each.glsl"
#include "indexing/index.glsl"

uint first_bad = PADDING;  // reported at the end, so that no load waits on a branch

uint row_start(uint entry) {
  int row = checked_index(entry);
  first_bad = min(first_bad, mix(PADDING, entry, row == NOWHERE));
  return uint(max(row, 0)) * p.width.value;
}

source_t4 load(uint quad) {
  uint entry = 4u * quad;
  uint column = peel(entry, p.width);
  uint position = row_start(entry) + column;
  if (WHOLE_QUADS) {
    return source_quad(position / 4u);
  }
  uint remaining = p.width.value - column;
  uint in_next_row = row_start(min(entry + 1u, index_count - 1u)) - remaining;
  source_t4 values;
  EACH_LANE(lane) { values[lane] = source_at(mix(in_next_row, position, lane < remaining) + lane); }
  return values;
}

void run(uint group, uint thread) {
  uint first = group * WORKGROUP * QUADS + thread;
  source_t4 values[QUADS];
  EACH(i, QUADS) { values[i] = load(min(first + i * WORKGROUP, result_quads - 1u)); }
  EACH(i, QUADS) {
    if (first + i * WORKGROUP < result_quads) {
      result_store(first + i * WORKGROUP, values[i]);
    }
  }
  if (first_bad != PADDING) {
    fault(first_bad);
  }
}
