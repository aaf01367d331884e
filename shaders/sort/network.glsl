// A bitonic network in shared memory.
#include "sort/entry.glsl"

const uint TILE = 1024u;

shared Entry tile[TILE];

// Sorts each block of `span` entries among the first `slots`. A block must rise and then fall, or,
// with `halves_rise`, be two rising halves. Every invocation of the workgroup must call this.
void sort_blocks(uint thread, uint slots, uint span, bool halves_rise) {
  for (uint reach = span / 2u; reach > 0u; reach /= 2u) {
    uint partner = halves_rise && reach == span / 2u ? span - 1u : reach;
    for (uint pair = thread; pair < slots / 2u; pair += WORKGROUP) {
      uint slot = 2u * pair - (pair & (reach - 1u));
      Entry left = tile[slot];
      Entry right = tile[slot ^ partner];
      if (precedes(right, left)) {
        tile[slot] = right;
        tile[slot ^ partner] = left;
      }
    }
    barrier();
  }
}
