// Samples each channel at the points of a grid, from TAPS by TAPS pixels: 1 for the nearest, 2 for
// bilinear and 4 for bicubic interpolation.

// ATen's padding modes.
const uint ZEROS = 0u;
const uint REFLECTION = 2u;

// From the grid's -1 to 1, to pixels.
vec4 in_pixels(vec4 normalized, float size) {
  return p.align_corners ? (normalized + 1.0) * (0.5 * (size - 1.0))
                         : (normalized + 1.0) * (0.5 * size) - 0.5;
}

vec4 reflected(vec4 at, float size) {
  float edge = p.align_corners ? 0.0 : -0.5;
  float period = 2.0 * max(p.align_corners ? size - 1.0 : size, 1.0);
  vec4 away = abs(at - edge);
  vec4 phase = away - floor(away / period) * period;
  return min(phase, period - phase) + edge;
}

// As in ATen, NaN lands on pixel 0.
vec4 padded(vec4 at, float size) {
  if (p.padding == ZEROS) {
    return at;
  }
  at = p.padding == REFLECTION ? reflected(at, size) : at;
  return mix(vec4(0.0), min(at, size - 1.0), greaterThan(at, vec4(0.0)));
}

// Keys' cubic convolution. The factored forms are accurate near their zeros.
vec4 cubic_weight(uint tap, vec4 fraction) {
  const float A = -0.75;
  vec4 near = tap < 2u ? fraction : 1.0 - fraction;
  vec4 far = tap < 2u ? 1.0 - fraction : fraction;
  return tap == 0u || tap == 3u ? A * near * far * far
                                : far * (1.0 + near - (A + 2.0) * near * near);
}

struct Tap {
  uvec4 pixel;  // PADDING if it is outside the image
  vec4 weight;
};

// Bicubic interpolation pads each tap; the others pad the point itself.
Tap tap_of(vec4 normalized, uint pixels, uint tap) {
  float size = float(pixels);
  vec4 at = in_pixels(normalized, size);
  at = TAPS == 4u ? at : padded(at, size);
  vec4 fraction = at - floor(at);
  vec4 pixel = roundEven(at);
  vec4 weight = vec4(1.0);
  if (TAPS == 2u) {
    pixel = floor(at) + float(tap);
    weight = tap == 0u ? 1.0 - fraction : fraction;
  } else if (TAPS == 4u) {
    pixel = padded(floor(at) + (float(tap) - 1.0), size);
    weight = cubic_weight(tap, fraction);
  }
  uvec4 inside = uvec4(greaterThanEqual(pixel, vec4(0.0))) & uvec4(lessThan(pixel, vec4(size)));
  return Tap(mix(uvec4(PADDING), uvec4(pixel), bvec4(inside)), weight);
}

vec4 read(uvec4 planes, uvec4 rows, uvec4 columns) {
  uvec4 elements = (planes * p.height + rows) * p.width + columns;
  vec4 values = vec4(0.0);
  EACH_LANE(lane) {
    if (rows[lane] != PADDING && columns[lane] != PADDING) {
      values[lane] = source_at(elements[lane]);
    }
  }
  return values;
}

void run(uint group, uint thread) {
  uint quad = group * WORKGROUP + thread;
  if (quad >= result_quads) {
    return;
  }
  uvec4 planes = without_padding(result_lanes(quad));
  uvec4 points = peel(planes, p.points);
  points += divide(planes, p.channels) * p.points.value;
  vec4 x, y;
  EACH_LANE(lane) {
    x[lane] = grid_at(2u * points[lane]);
    y[lane] = grid_at(2u * points[lane] + 1u);
  }

  vec4 sum = vec4(0.0);
  for (uint i = 0u; i < TAPS; ++i) {
    Tap row = tap_of(y, p.height, i);
    vec4 row_sum = vec4(0.0);
    for (uint j = 0u; j < TAPS; ++j) {
      Tap column = tap_of(x, p.width, j);
      row_sum += column.weight * read(planes, row.pixel, column.pixel);
    }
    sum += row.weight * row_sum;
  }
  result_store(quad, sum);
}
