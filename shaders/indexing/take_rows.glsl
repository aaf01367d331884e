// Reads the rows that `index` lists, in one dispatch. A row has at least four elements, so a quad
// spans at most two.
#include "include/stream.glsl"
#include "indexing/index.glsl"

uint row_start(uint entry) { return uint(max(noted_index(entry), 0)) * p.width.value; }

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
  STREAM(source_t4, result_quads, load, result_store)
  report_bad_index();
}
