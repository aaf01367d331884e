// The weights: a row of `terms` for each output channel. With NIBBLES, a byte holds two, low half
// first, and each group of a row has a scale and a zero point. Otherwise they are int8, with a
// scale for each row. WHOLE_QUADS means that an aligned run of four takes one load.

const uint INT4_MIDPOINT = 8u;

// What turns the levels of a group into weights.
struct Group {
  float zero_point;
  float scale;
};

Group load_group(uint row, uint term) {
  if (!NIBBLES) {
    // Sums over an int8 input stay whole numbers, and output.glsl scales them.
    return Group(128.0, IS_FLOATING(call_dtype) ? scales_at(row) : 1.0);
  }
  uint group = row * p.row_groups + divide(term, p.group_size);
  uint zero_point = INT4_MIDPOINT;
  if (zero_points_count > 0u) {
    zero_point = zero_points_at(group);
  }
  return Group(float(zero_point), scales_at(group));
}

// The levels in four bytes, or in the low four nibbles, less the zero point. A level is not shifted
// down or converted, which a GPU does slowly: it becomes mantissa bits of a float whose exponent
// makes them count units. That exponent is a parameter, because NVIDIA's instruction that masks and
// merges takes only one literal.
vec4 centred_levels(uint word, Group group) {
  uvec4 places = NIBBLES ? uvec4(0u, 4u, 8u, 12u) : uvec4(0u, 8u, 0u, 8u);
  uvec4 powers = p.unit_exponent - (places << 23);
  uvec4 words = NIBBLES ? uvec4(word) : uvec2(word, word >> 16).xxyy;
  uvec4 levels = words & uvec4(NIBBLES ? 15u : 255u) << places;
  uvec4 biased = levels ^ (powers | uvec4(NIBBLES ? 0u : 128u) << places);
  precise vec4 centred = uintBitsToFloat(biased) - (uintBitsToFloat(powers) + group.zero_point);
  return centred;
}

vec4 decode_weights(uint word, Group group) { return centred_levels(word, group) * group.scale; }

const uint WORD_TERMS = NIBBLES ? 8u : 4u;

// For the terms `term` to `term + 3`. Past the end, the last one repeats.
vec4 load_weights(uint row, uint term) {
  if (WHOLE_QUADS) {
    uint word = pack8_quad(weight_quad(row * (p.terms / WORD_TERMS) + term / WORD_TERMS));
    return decode_weights(word >> term % WORD_TERMS * 4u, load_group(row, term));
  }
  vec4 weights;
  EACH_LANE(lane) {
    uint own = min(term + lane, p.terms - 1u);
    uint at = row * p.terms + own;
    uint level = NIBBLES ? weight_at(at / 2u) >> at % 2u * 4u : weight_at(at);
    weights[lane] = decode_weights(level, load_group(row, own)).x;
  }
  return weights;
}
