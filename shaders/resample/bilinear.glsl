#include "resample/scaling.glsl"

// The two pixels around each coordinate along one axis.
struct Neighbours {
  uvec4 low;
  uvec4 high;
  vec4 low_weight;
  vec4 high_weight;
};

Neighbours neighbours(uvec4 index, uint axis) {
  Coordinates at = in_source(index, axis);
  uint size = p.source_sizes[axis];
  uvec4 low = pixel_below(at.head + at.rest, axis);
  uvec4 high = size == p.result_sizes[axis].value ? low : min(low + 1u, size - 1u);
  // Each weight has its own subtraction, so that a small one is accurate too.
  precise vec4 low_weight = vec4(low + 1u) - at.head - at.rest;
  precise vec4 high_weight = at.head - vec4(low) + at.rest;
  return Neighbours(low, high, clamp(low_weight, 0.0, 1.0), clamp(high_weight, 0.0, 1.0));
}

vec4 along_row(uvec4 start, Neighbours x, uint repeat) {
  vec4 low, high;
  EACH_LANE(lane) {
    low[lane] = repeated_at(start[lane] + x.low[lane], repeat);
    high[lane] = repeated_at(start[lane] + x.high[lane], repeat);
  }
  return low * x.low_weight + high * x.high_weight;
}

void run(uint group, uint thread) {
  uint quad = first_repeat(group * WORKGROUP + thread);
  if (quad >= result_quads) {
    return;
  }
  uvec4 rows, planes;
  Neighbours x = neighbours(peel_columns(quad, rows), X);
  Neighbours y;
  EACH(i, REPEATS) {
    if (i == 0u || STEPS_ROWS) {
      planes = repeated_rows(rows, i);
      y = neighbours(peel(planes, p.result_sizes[Y]), Y);
    }
    vec4 values = along_row(row_start(planes, y.low), x, i) * y.low_weight +
                  along_row(row_start(planes, y.high), x, i) * y.high_weight;
    repeated_values[i] = IS_FLOATING(result_dtype) ? values : floor(values + 0.5);
  }
  store_repeats(quad);
}
