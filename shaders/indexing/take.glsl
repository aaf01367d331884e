// Reads the selected elements. What selects nothing is never seen, and reads the first element.
#include "indexing/selection.glsl"

uint position(uint element) { return uint(max(selected_position(element), 0)); }

void run(uint group, uint thread) {
  uint first = group * WORKGROUP * QUADS + thread;
  source_t4 values[QUADS];
  [[unroll]] for (uint i = 0u; i < QUADS; ++i) {
    uint quad = min(first + i * WORKGROUP, result_quads - 1u);
    if (QUADS > 1u || p.whole_quads) {
      values[i] = source_quad(position(quad * 4u) / 4u);
    } else {
      uvec4 elements = without_padding(result_lanes(quad));
      EACH_LANE(lane) { values[i][lane] = source_at(position(elements[lane])); }
    }
  }
  [[unroll]] for (uint i = 0u; i < QUADS; ++i) {
    if (first + i * WORKGROUP < result_quads) {
      result_store(first + i * WORKGROUP, values[i]);
    }
  }
}
