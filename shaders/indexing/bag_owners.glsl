// Finds the bag of each index: the last one that starts at or before it.
#include "indexing/bags.glsl"

void run(uint group, uint thread) {
  uint index = group * WORKGROUP + thread;
  if (index >= owners_count) {
    return;
  }
  uint low = 0u;
  uint high = p.bags;
  while (low < high) {
    uint middle = (low + high) / 2u;
    if (bound_of(middle) <= index) {
      low = middle + 1u;
    } else {
      high = middle;
    }
  }
  owners_put(index, int(low) - 1);
}
