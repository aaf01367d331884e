// Copies self, but the true elements of the mask take the source's elements, in order.
#include "include/stream.glsl"

// The true lanes of a quad take neighbours in the source. `tallies` pairs each word of the mask's
// bits with the number of true ones up to that word's end.
result_t4 filled(uint quad) {
  result_t4 values = self_quad(quad);
  uint flags = uint(tallies_at(quad / 8u * 2u)) >> quad % 8u * 4u;
  uint first = uint(tallies_at(quad / 8u * 2u + 1u) - bitCount(flags));
  source_t4 neighbours = source_from(min(first, max(source_count, 1u) - 1u));
  EACH_LANE(lane) {
    if ((flags >> lane & 1u) != 0u) {
      values[lane] = neighbours[0];
      neighbours = source_t4(neighbours[1], neighbours[2], neighbours[3], neighbours[3]);
    }
  }
  return values;
}

void run(uint group, uint thread) { STREAM(result_t4, result_quads, filled, result_store) }
