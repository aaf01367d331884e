// Shifts the source along each axis. EDGE says what lies past its ends. The axes come innermost
// first, each as (source size, source stride, shift).
#include "include/repeats.glsl"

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
  for (uint i = 0u; i < p.rank; ++i) {
    ivec4 axis = p.axes[i];
    uvec4 index = uvec4(across_edge(ivec4(peel(elements, p.result_sizes[i])) - axis.z, axis.x));
    positions += index * uint(axis.y);
    outside |= uvec4(greaterThanEqual(index, uvec4(axis.x))) * PADDING;
  }
  return positions | outside;
}

// Whether the quad's elements are neighbours in the source too.
bool is_inside_row(uint quad) {
  uint element = 4u * quad;
  int column = int(peel(element, p.result_sizes[0]));
  int index = column - p.axes[0].z;
  return index >= 0 && index + 4 <= p.axes[0].x && column + 4 <= p.result_sizes[0].value;
}

source_t4 load_run(uint position) {
#if source_is_buffer
  if (!p.moves_quads) {
    return source_from(position);
  }
#endif
  return source_quad(position / 4u);
}

void run(uint group, uint thread) {
  uint first = first_repeat(group * WORKGROUP + thread);
  if (first >= result_quads) {
    return;
  }
  uvec4 positions;
  if (REPEATS == 1u && (p.moves_quads || (p.has_long_rows && is_inside_row(first)))) {
    positions = locate(uvec4(4u * first));
    repeated_values[0] = load_run(mix(positions.x, 0u, positions.x == PADDING));
  } else {
    positions = locate(without_padding(result_lanes(first)));
    load_repeats(mix(positions, uvec4(0u), equal(positions, uvec4(PADDING))));
  }
  EACH_LANE(lane) {
    if (EDGE == FILL && positions[lane] == PADDING) {
      EACH(i, REPEATS) { repeated_values[i][lane] = FILL_VALUE; }
    }
  }
  store_repeats(first);
}
