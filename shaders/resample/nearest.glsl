#include "resample/scaling.glsl"

uvec4 nearest_pixel(uvec4 index, uint axis) {
  Coordinates at = in_source(index, axis);
  precise vec4 rounded = at.head + at.rest + p.centre;
  return pixel_below(rounded, axis);
}

void run(uint group, uint thread) {
  uint quad = first_repeat(group * WORKGROUP + thread);
  if (quad >= result_quads) {
    return;
  }
  uvec4 rows, starts;
  uvec4 columns = nearest_pixel(peel_columns(quad, rows), X);
  EACH(i, REPEATS) {
    if (i == 0u || STEPS_ROWS) {
      uvec4 planes = repeated_rows(rows, i);
      uvec4 within = nearest_pixel(peel(planes, p.result_sizes[Y]), Y);
      starts = row_start(planes, within);
    }
    EACH_LANE(lane) { repeated_values[i][lane] = repeated_at(starts[lane] + columns[lane], i); }
  }
  store_repeats(quad);
}
