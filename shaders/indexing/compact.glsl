// Lists the positions of a mask's true elements. Neighbours take neighbouring elements, so that
// their stores share cache lines.
#include "include/each.glsl"

void run(uint group, uint thread) {
  EACH(i, STEPS) {
    uint element = (group * STEPS + i) * WORKGROUP + thread;
    uint word = min(element / 32u, flags_count - 1u);
    uint from_element = uint(flags_at(word)) >> element % 32u;
    int earlier = counts_at(word) - bitCount(from_element);
    if ((from_element & uint(element < positions_count)) != 0u) {
      positions_put(uint(earlier), int(element));
    }
  }
  if (group == 0u && thread == 0u) {
    total_put(0u, counts_at(counts_count - 1u));
  }
}
