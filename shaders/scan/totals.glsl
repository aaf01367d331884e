// For each chunk but the last, the total of its part of the row that it ends in.
#include "scan/chunks.glsl"

void run(uint group, uint thread) {
  uint end = (group + 1u) * p.chunk;
  uint start = max(group * p.chunk, row_start(end - 1u));
  compute_t total = init();
  for (uint quad = start / 4u + thread; quad < end / 4u; quad += 4u * WORKGROUP) {
    source_t4 loaded[4];
    EACH_LANE(i) { loaded[i] = source_quad(min(quad + i * WORKGROUP, end / 4u - 1u)); }
    EACH_LANE(i) {
      uvec4 elements = (quad + i * WORKGROUP) * 4u + LANES;
      source_t4 values =
          mix(source_t4(init()), loaded[i], lessThan(elements - start, uvec4(end - start)));
      total = combine(total, combine(combine(values.x, values.y), combine(values.z, values.w)));
    }
  }
  total = workgroup_total(total, thread);
  if (thread == 0u) {
    totals_put(group, total);
  }
}
