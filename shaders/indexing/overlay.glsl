// Copies self, but takes each claimed slice from the source.

// Whether the element's slice is claimed, and if so, where in the source the element is.
bool find_claim(uint element, out uint position) {
  uint within = peel(element, p.slice);
  uint claim = uint(slots_at(element));
  position = claim == 0u ? 0u : walk_source((claim - 1u) * p.slice.value + within);
  return claim != 0u;
}

void run(uint group, uint thread) {
  uint quad = group * WORKGROUP + thread;
  if (quad >= result_quads) {
    return;
  }
  result_t4 values = self_quad(quad);
  uint position;
  if (!p.whole_quads) {
    uvec4 elements = without_padding(result_lanes(quad));
    EACH_LANE(lane) {
      if (find_claim(elements[lane], position)) {
        values[lane] = source_at(position);
      }
    }
  } else if (find_claim(quad * 4u, position)) {
    values = source_quad(position / 4u);
  }
  result_store(quad, values);
}
