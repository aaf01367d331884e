// For each chunk but the last, the total of its part of the row that it ends in.
#include "scan/chunks.glsl"

void run(uint group, uint thread) {
  uint end = (group + 1u) * p.chunk;
  uint start = max(group * p.chunk, row_start(end - 1u));
  compute_t total = init();
  for (uint quad = start / 4u + thread; quad < end / 4u; quad += WORKGROUP) {
    source_t4 values = source_quad(quad);
    EACH_LANE(lane) { values[lane] = quad * 4u + lane < start ? init() : values[lane]; }
    total = combine(total, combine(combine(values.x, values.y), combine(values.z, values.w)));
  }
  total = workgroup_total(total, thread);
  if (thread == 0u) {
    totals_put(group, total);
  }
}
