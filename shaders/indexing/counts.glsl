// `flags` is a mask as bits, and `counts` the running count of the true ones in its words.

// For each lane, its number among the true elements, counted from 1. It is 0 if false or padding.
ivec4 true_numbers(uint quad) {
  uvec4 from_lane = uvec4(flags_at(quad / 8u)) >> quad % 8u * 4u + LANES;
  return (counts_at(quad / 8u) + 1 - bitCount(from_lane)) * ivec4(from_lane & 1u);
}
