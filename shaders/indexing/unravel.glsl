// Writes one row of coordinates for each of the first `total` positions.
#include "include/each.glsl"

void run(uint group, uint thread) {
  uint first = group * WORKGROUP * QUADS + thread;
  uint total = uint(total_at(0u));
  if (first * 4u >= total * p.rank.value) {
    return;
  }
  uvec4 dims[QUADS];
  uvec4 positions[QUADS];
  uvec4 coordinates[QUADS];
  EACH(i, QUADS) {
    uvec4 rows = (first + i * WORKGROUP) * 4u + LANES;
    dims[i] = peel(rows, p.rank);
    EACH_LANE(lane) { positions[i][lane] = uint(positions_at(min(rows[lane], total - 1u))); }
    coordinates[i] = uvec4(0u);
  }
  // Every lane peels every dim, since parameters load slowly where neighbours want different ones.
  for (uint dim = p.rank.value; dim-- > 0u;) {
    EACH(i, QUADS) {
      coordinates[i] =
          mix(coordinates[i], peel(positions[i], p.sizes[dim]), equal(dims[i], uvec4(dim)));
    }
  }
  EACH(i, QUADS) {
    if (first + i * WORKGROUP < result_quads) {
      result_store(first + i * WORKGROUP, ivec4(coordinates[i]));
    }
  }
}
