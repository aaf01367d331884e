// Shifts the source along each axis. EDGE says what lies past its ends. The axes come innermost
// first, each as (source size, source stride, shift). With QUADS above 1, most quads are runs of
// the source, and all are unless IS_RAGGED.
#include "include/repeats.glsl"
#include "include/span.glsl"
#include "include/stream.glsl"

// As in runtime/vkops/kernels/remap/shift.h.
const uint FILL = 0u;
const uint REFLECT = 1u;
const uint REPLICATE = 2u;
const uint WRAP = 3u;

#if result_bits == 64
#define FILL_VALUE p.fill.xy
#else
#define FILL_VALUE p.fill.x
#endif

ivec4 across_edge(ivec4 index, int size) {
  int last = size - 1;
  switch (EDGE) {
    case REFLECT:
      return last - abs(last - abs(index));
    case REPLICATE:
      return clamp(index, 0, last);
    case WRAP:
      return mix(index, index + size, lessThan(index, ivec4(0)));
    default:
      return index;
  }
}

// Where each element comes from, or PADDING for the fill.
uvec4 locate(uvec4 elements) {
  uvec4 positions = uvec4(0u);
  uvec4 outside = uvec4(0u);
  for (uint i = 0u; i < (KNOWN_RANK > 0u ? KNOWN_RANK : p.rank); ++i) {
    ivec4 axis = p.axes[i];
    uvec4 index = uvec4(across_edge(ivec4(peel(elements, p.result_sizes[i])) - axis.z, axis.x));
    positions += index * uint(axis.y);
    outside |= uvec4(greaterThanEqual(index, uvec4(axis.x))) * PADDING;
  }
  return positions | outside;
}

void fill_repeats(uvec4 positions) {
  EACH_LANE(lane) {
    if (EDGE == FILL && positions[lane] == PADDING) {
      EACH(i, REPEATS) { repeated_values[i][lane] = FILL_VALUE; }
    }
  }
}

void gather_repeats(uint first) {
  uvec4 positions = locate(without_padding(result_lanes(first)));
  load_repeats(mix(positions, uvec4(0u), equal(positions, uvec4(PADDING))));
  fill_repeats(positions);
}

struct Run {
  uint position;
  source_t4 values;
};

Run load_run(uint quad) {
  uint position = locate(uvec4(4u * quad)).x;
  return Run(position, load_span(mix(position, 0u, position == PADDING)));
}

void store_run(uint quad, Run loaded) {
  uint element = 4u * quad;
  if (IS_RAGGED && peel(element, p.result_sizes[0]) - p.first_run >= p.runs) {
    gather_repeats(quad);
  } else {
    repeated_values[0] = loaded.values;
    fill_repeats(uvec4(loaded.position));
  }
  result_store(quad, repeated_values[0]);
}

void run(uint group, uint thread) {
  if (QUADS > 1u) {
    STREAM(Run, result_quads, load_run, store_run)
    return;
  }
  uint first = first_repeat(group * WORKGROUP + thread);
  if (first < result_quads) {
    gather_repeats(first);
    store_repeats(first);
  }
}
