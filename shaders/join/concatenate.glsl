// Each row of the result is a row of every part, one after another. A dispatch writes up to three
// neighbouring parts, which begin `start` into the row. It visits each quad that they touch once,
// and keeps the lanes that belong to other parts.
//
// With QUADS above 1, the parts' rows are whole quads, and `row`, `start` and `lengths` count
// quads.

#define END0 p.lengths.x
#define END1 (END0 + p.lengths.y)
#define END2 (END1 + p.lengths.z)

#define READ_PART(read, row, along)                                  \
  (along < END0   ? part0_##read(row * p.lengths.x + along)          \
   : along < END1 ? part1_##read(row * p.lengths.y + (along - END0)) \
                  : part2_##read(row * p.lengths.z + (along - END1)))

uint visited_quad(uint visit) { return walk_visited(visit) / 4u; }

void move_quads(uint first) {
  uint quads[QUADS];
  result_t4 values[QUADS];
  [[unroll]] for (uint i = 0u; i < QUADS; ++i) {
    quads[i] = visited_quad(min(first + i * WORKGROUP, p.visits - 1u));
    uint row = quads[i];
    uint along = peel(row, p.row) - p.start;
    values[i] = READ_PART(quad, row, along);
  }
  [[unroll]] for (uint i = 0u; i < QUADS; ++i) {
    if (first + i * WORKGROUP < p.visits) {
      result_store(quads[i], values[i]);
    }
  }
}

void merge_lanes(uint quad) {
#if result_is_buffer
  if (p.has_long_runs) {
    uint row = 4u * quad;
    uint first = peel(row, p.row) - p.start;
    uvec3 ends = uvec3(END0, END1, END2);
    bool is_in_one_part =
        first < END2 && lessThan(uvec3(first), ends) == lessThan(uvec3(first + 3u), ends);
    if (is_in_one_part) {
      result_store(quad, READ_PART(from, row, first));
      return;
    }
  }
#endif
  uvec4 rows = without_padding(result_lanes(quad));
  uvec4 along = peel(rows, p.row) - p.start;  // wraps around before the start
  bvec4 is_ours = lessThan(along, uvec4(END2));
  result_t4 values;
  if (!all(is_ours)) {
    values = result_quad(quad);
  }
  EACH_LANE(lane) {
    if (is_ours[lane]) {
      values[lane] = READ_PART(at, rows[lane], along[lane]);
    }
  }
  result_store(quad, values);
}

void run(uint group, uint thread) {
  uint first = group * WORKGROUP * QUADS + thread;
  if (QUADS > 1u) {
    move_quads(first);
  } else if (first < p.visits) {
    uint quad = visited_quad(first);
    if (quad < result_quads) {
      merge_lanes(quad);
    }
  }
}
