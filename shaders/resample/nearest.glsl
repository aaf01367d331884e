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
  uvec4 planes;
  uvec4 columns = nearest_pixel(peel_columns(quad, planes), X);
  uvec4 rows = nearest_pixel(peel(planes, p.result_sizes[Y]), Y);
  load_repeats(row_start(planes, rows) + columns);
  store_repeats(quad);
}
