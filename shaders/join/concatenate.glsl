// Each row of the result is a row of every part, one after another. A dispatch writes up to three
// neighbouring parts, which begin `start` into the row. It visits each quad that they touch once,
// and keeps the lanes that belong to other parts.
//
// With WHOLE_QUADS, so are the parts' rows, and `row`, `start` and `lengths` count quads.
// With IS_PAIR, two parts make the whole result.
#include "include/stream.glsl"

#define END0 p.lengths.x
#define END1 (END0 + p.lengths.y)
#define END2 (END1 + p.lengths.z)

#define READ_PART(read, row, along)                                             \
  (along < END0              ? part0_##read(row * p.lengths.x + along)          \
   : IS_PAIR || along < END1 ? part1_##read(row * p.lengths.y + (along - END0)) \
                             : part2_##read(row * p.lengths.z + (along - END1)))

result_t4 whole_quad(uint quad) {
  uint row = quad;
  uint along = peel(row, p.row) - p.start;
  return READ_PART(quad, row, along);
}

result_t4 merged_lanes(uint quad) {
#if result_is_buffer
  if (HAS_LONG_RUNS) {
    uint row = 4u * quad;
    uint first = peel(row, p.row) - p.start;
    uvec3 ends = uvec3(END0, END1, END2);
    if (first < END2 && lessThan(uvec3(first), ends) == lessThan(uvec3(first + 3u), ends)) {
      return READ_PART(from, row, first);
    }
  }
#endif
  uvec4 rows = without_padding(result_lanes(quad));
  uvec4 along = peel(rows, p.row) - p.start;  // wraps around before the start
  bvec4 is_ours = IS_PAIR ? bvec4(true) : lessThan(along, uvec4(END2));
  result_t4 values;
  if (!all(is_ours)) {
    values = result_quad(quad);
  }
  EACH_LANE(lane) {
    if (is_ours[lane]) {
      values[lane] = READ_PART(at, rows[lane], along[lane]);
    }
  }
  return values;
}

struct Visit {
  uint quad;  // it may be past the end
  result_t4 values;
};

Visit load(uint index) {
  uint quad = walk_visited(index) / 4u;
  return Visit(quad, WHOLE_QUADS ? whole_quad(quad) : merged_lanes(min(quad, result_quads - 1u)));
}

void store(uint index, Visit visit) {
  if (visit.quad < result_quads) {
    result_store(visit.quad, visit.values);
  }
}

void run(uint group, uint thread) { STREAM(Visit, p.visits, load, store) }
