// Copies self, but the true elements of the mask take the source's elements, in order.
#include "include/stream.glsl"

// For each lane of a mask's quad, its number among the true elements, counted from 1. It is 0 if
// false or padding. `flags` is the word of the mask's bits that holds the quad, and `count` the
// number of true ones up to that word's end.
ivec4 true_numbers(uint quad, int flags, int count) {
  uvec4 from_lane = uvec4(flags) >> quad % 8u * 4u + LANES;
  return (count + 1 - bitCount(from_lane)) * ivec4(from_lane & 1u);
}

result_t4 filled(uint quad) {
  result_t4 values = self_quad(quad);
  ivec4 numbers = true_numbers(quad, tallies_at(quad / 8u * 2u), tallies_at(quad / 8u * 2u + 1u));
  EACH_LANE(lane) {
    uint position = uint(numbers[lane] - 1);
    if (position < source_count) {
      values[lane] = source_at(position);
    }
  }
  return values;
}

void run(uint group, uint thread) { STREAM(result_t4, result_quads, filled, result_store) }
