// The weights: a row of `terms` for each output channel. With NIBBLES, a byte holds two, low half
// first, and each group of a row has a scale and a zero point. Otherwise they are int8, with a
// scale for each row. WHOLE_QUADS means that an aligned run of four takes one load.

const uint INT4_MIDPOINT = 8u;

// levels - zero_point. Integers below 2^23 are the mantissas of floats, and a GPU adds floats
// several times faster than it converts integers.
vec4 centre(uvec4 levels, uvec4 zero_point) {
  const uint TWO_TO_23 = 0x4b000000u;
  precise vec4 difference =
      uintBitsToFloat(levels | TWO_TO_23) - uintBitsToFloat(zero_point | TWO_TO_23);
  return difference;
}

// For the terms `term` to `term + 3`. Past the end, the last one repeats.
uvec4 load_levels(uint row, uint term) {
  uint start = row * p.terms;
  if (WHOLE_QUADS && NIBBLES) {
    uvec4 bytes = weight_quad(start / 8u + term / 8u);
    return (term % 8u == 0u ? bytes.xxyy : bytes.zzww) >> uvec4(0u, 4u, 0u, 4u) & 15u;
  }
  if (WHOLE_QUADS) {
    return weight_quad(start / 4u + term / 4u);
  }
  uvec4 levels;
  EACH_LANE(lane) {
    uint at = start + min(term + lane, p.terms - 1u);
    levels[lane] = NIBBLES ? weight_at(at / 2u) >> at % 2u * 4u & 15u : weight_at(at);
  }
  return levels;
}

vec4 load_weights(uint row, uint term) {
  uvec4 levels = load_levels(row, term);
  if (!NIBBLES) {
    // Sums over an int8 input stay whole numbers, and output.glsl scales them.
    return centre(levels ^ 128u, uvec4(128u)) * (IS_FLOATING(call_dtype) ? scales_at(row) : 1.0);
  }
  uvec4 terms = WHOLE_QUADS ? uvec4(term & ~7u) : min(term + LANES, p.terms - 1u);
  uvec4 groups = row * p.row_groups + divide(terms, p.group_size);
  uvec4 zero_point = uvec4(INT4_MIDPOINT);
  if (zero_points_count > 0u) {
    EACH_LANE(lane) { zero_point[lane] = zero_points_at(groups[lane]); }
  }
  vec4 scale;
  EACH_LANE(lane) { scale[lane] = scales_at(groups[lane]); }
  return centre(levels, zero_point) * scale;
}
