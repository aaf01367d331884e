// The true elements of a mask claim the source's elements, in order.
#include "indexing/counts.glsl"

void run(uint group, uint thread) {
  uint quad = group * WORKGROUP + thread;
  if (quad >= slots_quads) {
    return;
  }
  ivec4 numbers = true_numbers(quad);
  EACH_LANE(lane) {
    if (numbers[lane] > p.available) {
      numbers[lane] = fault(quad * 4u + lane);
    }
  }
  slots_store(quad, numbers);
}
