// Shifts the source along each axis. EDGE says what lies past its ends. The axes come innermost
// first, each as (source size, source stride, shift).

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

void run(uint group, uint thread) {
  uint quad = group * WORKGROUP + thread;
  if (quad >= result_quads) {
    return;
  }
  result_t4 values = result_t4(FILL_VALUE, FILL_VALUE, FILL_VALUE, FILL_VALUE);
  if (p.moves_quads) {
    uint position = locate(uvec4(4u * quad)).x;
    if (position != PADDING) {
      values = source_quad(position / 4u);
    }
  } else {
    uvec4 positions = locate(without_padding(result_lanes(quad)));
    EACH_LANE(lane) {
      if (positions[lane] != PADDING) {
        values[lane] = source_at(positions[lane]);
      }
    }
  }
  result_store(quad, values);
}
