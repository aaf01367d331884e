// Chains the selected slices of each target. `links` has the first slice of each target, and then
// the next of each slice. Slices count from 1, and 0 ends a chain.
#include "indexing/selection.glsl"

layout(binding = links_binding) buffer Links { uint links[]; };

void run(uint group, uint thread) {
  uint slice = group * WORKGROUP + thread;
  int position = slice < p.slices ? selected_position(slice * p.slice.value) : -1;
  if (position >= 0) {
    links[p.targets + slice] = atomicExchange(links[divide(uint(position), p.slice)], slice + 1u);
  }
}
