// With QUADS at 1, any view. Above that, a view that maps whole quads to whole quads.
void run(uint group, uint thread) {
  uint first = group * WORKGROUP * QUADS + thread;
  source_t4 values[QUADS];
  [[unroll]] for (uint i = 0u; i < QUADS; ++i) {
    uint quad = min(first + i * WORKGROUP, result_quads - 1u);
    if (QUADS > 1u) {
      values[i] = source_quad(walk_view(quad * 4u) / 4u);
    } else {
      uvec4 elements = walk_view(without_padding(result_lanes(quad)));
      EACH_LANE(lane) { values[i][lane] = source_at(elements[lane]); }
    }
  }
  [[unroll]] for (uint i = 0u; i < QUADS; ++i) {
    if (first + i * WORKGROUP < result_quads) {
      result_store(first + i * WORKGROUP, values[i]);
    }
  }
}
