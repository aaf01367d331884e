// Adds one index tensor's share to the offsets. An offset that selects nothing is negative: that of
// a bad index, or one past the `extent` that the masks leave of the last dim.
#include "indexing/index.glsl"

void run(uint group, uint thread) {
  uint quad = group * WORKGROUP + thread;
  if (quad >= offsets_quads) {
    return;
  }
  uvec4 elements = without_padding(offsets_lanes(quad));
  uvec4 sources = walk_index(elements);
  uvec4 columns = peel(elements, p.capacity);
  uint extent = p.has_extent ? uint(extent_at(0u)) : p.capacity.value;
  ivec4 offsets = p.is_first ? ivec4(0) : offsets_quad(quad);
  EACH_LANE(lane) {
    int index = checked_index(sources[lane]);
    bool is_used = columns[lane] < extent;
    bool is_valid = index != NOWHERE;
    if (is_used && !is_valid) {
      fault(sources[lane]);
    }
    bool selects = is_used && is_valid && offsets[lane] != NOWHERE;
    offsets[lane] = selects ? offsets[lane] + index * p.stride : NOWHERE;
  }
  offsets_store(quad, offsets);
}
