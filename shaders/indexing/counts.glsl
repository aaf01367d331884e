// `counts` is the running count of a mask's true elements.

// For each lane, its number among the true elements, counted from 1. It is 0 if false or padding.
ivec4 true_numbers(uint quad) {
  ivec4 counts = counts_quad(quad);
  ivec4 before = ivec4(quad == 0u ? 0 : counts_at(quad * 4u - 1u), counts.xyz);
  return counts * ivec4(notEqual(counts, before)) *
         ivec4(notEqual(counts_lanes(quad), uvec4(PADDING)));
}
