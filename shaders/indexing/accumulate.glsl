// The compare-and-swap store of every scatter that reduces. It swaps the number of a partial
// result, counted from 1, and not the value: so a value may have 64 bits, and when invocations
// collide they merge their partials in place of retrying. Each slot ends up with the one that holds
// them all.
#include "indexing/partial.glsl"
#include "indexing/selection.glsl"

layout(binding = slots_binding) coherent buffer Slots { uint slots[]; };
layout(binding = partials_binding) coherent buffer Partials { Partial partials[]; };

const uint EMPTY = 0u;

void run(uint group, uint thread) {
  uint element = group * WORKGROUP + thread;
  int target = element < p.count ? selected_position(element) : -1;
  if (target < 0) {
    return;
  }
  Partial own = partial_of(source_at(walk_source(element)));
  // Nothing waits: a round fails only because another invocation has finished.
  while (true) {
    partials[element] = own;
    memoryBarrierBuffer();
    if (atomicCompSwap(slots[target], EMPTY, element + 1u) == EMPTY) {
      break;
    }
    uint other = atomicExchange(slots[target], EMPTY);
    memoryBarrierBuffer();
    if (other != EMPTY) {
      own = combine(partials[other - 1u], own);
    }
  }
}
