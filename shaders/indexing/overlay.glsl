// Copies self, but takes each claimed slice from the source.

void run(uint group, uint thread) {
  uint quad = group * WORKGROUP + thread;
  if (quad >= result_quads) {
    return;
  }
  result_t4 values = self_quad(quad);
  uvec4 slices = without_padding(result_lanes(quad));
  uvec4 within = peel(slices, p.slice);
  uvec4 claims;
  EACH_LANE(lane) { claims[lane] = uint(slots_at(slices[lane])); }
  if (claims != uvec4(0u)) {
    // An unclaimed lane reads the first slice, so that no load waits on a branch.
    uvec4 positions = walk_source((max(claims, 1u) - 1u) * p.slice.value + within);
    result_t4 taken;
    if (p.whole_quads) {
      taken = source_quad(positions.x / 4u);
    } else {
      EACH_LANE(lane) { taken[lane] = source_at(positions[lane]); }
    }
    EACH_LANE(lane) { values[lane] = claims[lane] == 0u ? values[lane] : taken[lane]; }
  }
  result_store(quad, values);
}
