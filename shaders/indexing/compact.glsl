// Lists the positions of a mask's true elements.
#include "indexing/counts.glsl"

void run(uint group, uint thread) {
  uint quad = group * WORKGROUP + thread;
  if (quad >= positions_quads) {
    return;
  }
  ivec4 numbers = true_numbers(quad);
  EACH_LANE(lane) {
    if (numbers[lane] != 0) {
      positions_put(uint(numbers[lane] - 1), int(quad) * 4 + lane);
    }
  }
  if (quad == 0u) {
    total_put(0u, counts_at(counts_count - 1u));
  }
}
