// Where a result pixel lies in the source, when an image is scaled.
#include "include/repeats.glsl"

const uint X = 0u;
const uint Y = 1u;

// The sum of the two is about twice as precise as a float, whose fraction is coarse far from 0.
struct Coordinates {
  vec4 head;
  vec4 rest;
};

// The top 12 bits: the product of two such halves is exact.
vec4 upper_half(vec4 x) { return uintBitsToFloat(floatBitsToUint(x) & 0xfffff000u); }

// (index + centre) * scale - centre, by Dekker's product.
Coordinates in_source(uvec4 index, uint axis) {
  vec4 a = vec4(index) + p.centre;
  vec4 b = vec4(p.scales[axis]);
  vec4 a_high = upper_half(a);
  vec4 b_high = upper_half(b);
  precise vec4 a_low = a - a_high;
  precise vec4 b_low = b - b_high;
  precise vec4 product = a * b;
  precise vec4 lost = a_high * b_high - product + a_high * b_low + a_low * b_high + a_low * b_low;
  precise vec4 head = product - p.centre;
  return Coordinates(head, lost + a * p.scale_rests[axis]);
}

// The pixel at or before each coordinate, within the source.
uvec4 pixel_below(vec4 coordinates, uint axis) {
  uint last = p.source_sizes[axis] - 1u;
  return min(uvec4(clamp(coordinates, 0.0, float(last))), last);
}

// The columns of a quad of the result. It leaves their rows' indices in `rows`. With WHOLE_ROWS the
// lanes share their row, and the compiler then works it out once.
uvec4 peel_columns(uint quad, out uvec4 rows) {
  rows = WHOLE_ROWS ? uvec4(4u * quad) : without_padding(result_lanes(quad));
  return peel(rows, p.result_sizes[X]) + (WHOLE_ROWS ? LANES : uvec4(0u));
}

// With few planes, the repeats lie in different rows, and share only their columns.
uvec4 repeated_rows(uvec4 rows, uint repeat) {
  return STEPS_ROWS ? min(rows + repeat * p.row_step, p.last_row) : rows;
}

uvec4 row_start(uvec4 planes, uvec4 rows) {
  return (planes * p.source_sizes[Y] + rows) * p.source_sizes[X];
}
