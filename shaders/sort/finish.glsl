// Keys lose the sign of a zero and the payload of a NaN, so the values come from the source.
#define KEY_BITS source_bits
#include "sort/entry.glsl"

layout(binding = sorted_binding) readonly buffer Sorted { Entry sorted[]; };

void run(uint group, uint thread) {
  uint quad = group * WORKGROUP + thread;
  if (quad >= values_quads) {
    return;
  }
  uvec4 outer = without_padding(values_lanes(quad));
  uvec4 inner = peel(outer, p.inner);
  uvec4 rank = peel(outer, p.keep);
  uvec4 entries = (outer * p.inner.value + inner) * p.keep.value + rank;
  uvec4 positions;
  EACH_LANE(lane) { positions[lane] = ENTRY(sorted, entries[lane]).x; }
  uvec4 elements = (outer * p.row_length + positions) * p.inner.value + inner;
  values_t4 values;
  EACH_LANE(lane) { values[lane] = source_at(elements[lane]); }
  values_store(quad, values);
  indices_store(quad, ivec4(positions));
}
