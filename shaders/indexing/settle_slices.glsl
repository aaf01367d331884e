// Copies self, but reduces into each target the slices that `link` chained to it.
#include "indexing/finish.glsl"

// What each lane becomes if it is the element `within` of this target.
self_t4 settled(self_t4 values, uint target, uvec4 within) {
  uint link = uint(links_at(target));
  if (link == 0u) {
    return values;
  }
  Partial wholes[4];
  EACH_LANE(lane) { wholes[lane] = partial_of(values[lane]); }
  while (link != 0u) {
    uvec4 positions = walk_source((link - 1u) * p.slice.value + within);
    link = uint(links_at(p.targets + link - 1u));
    EACH_LANE(lane) {
      wholes[lane] = combine(wholes[lane], partial_of(source_at(positions[lane])));
    }
  }
  EACH_LANE(lane) { values[lane] = finish(wholes[lane]); }
  return values;
}

void run(uint group, uint thread) {
  uint quad = group * WORKGROUP + thread;
  if (quad >= result_quads) {
    return;
  }
  uvec4 targets = without_padding(result_lanes(quad));
  uvec4 within = peel(targets, p.slice);
  self_t4 values = self_quad(quad);
  for (uint target = targets.x; target <= max(max(targets.y, targets.z), targets.w); ++target) {
    values = mix(values, settled(values, target, within), equal(targets, uvec4(target)));
  }
  result_store(quad, values);
}
