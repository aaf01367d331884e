// Keeps the diagonals from `lowest` to `highest` of each matrix, and zeroes the rest. The source
// and the result have the same quads.
void run(uint group, uint thread) {
  uint quad = group * WORKGROUP + thread;
  if (quad >= result_quads) {
    return;
  }
  uvec4 elements = result_lanes(quad);
  ivec4 columns = ivec4(peel(elements, p.columns));
  ivec4 diagonals = columns - ivec4(peel(elements, p.rows));
  bvec4 is_kept = equal(clamp(diagonals, p.lowest, p.highest), diagonals);

  result_t4 values;
  if (any(is_kept)) {
    values = source_quad(quad);
  }
  EACH_LANE(lane) {
    if (!is_kept[lane]) {
      values[lane] = result_t(0u);
    }
  }
  result_store(quad, values);
}
