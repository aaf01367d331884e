// The compare-and-swap store of scatters that reduce lone elements. It swaps the name of a partial
// result, and not the value: so a value may have 64 bits, and when invocations
// collide they merge their partials in place of retrying. Each slot ends up with the one that holds
// them all.
#include "indexing/partial.glsl"
#include "indexing/selection.glsl"

layout(binding = slots_binding) coherent buffer Slots { uint slots[]; };
layout(binding = partials_binding) coherent buffer Partials { Partial partials[]; };

#include "indexing/slot.glsl"

// A slot that holds a value stands for one term, and for nothing lost.
uint name_of(Partial partial, uint element) {
  uint slot = slot_for(partial.value);
  bool is_plain = partial.lost == 0.0 && (partial.count == 1u || p.reduction != MEAN);
  return is_plain && value_in(slot) == partial.value ? slot : element + 1u;
}

void run(uint group, uint thread) {
  uint element = group * WORKGROUP + thread;
  int target = element < p.count ? selected_position(element) : -1;
  if (target < 0) {
    return;
  }
  Partial own = partial_of(source_at(walk_source(element)));
  // Nothing waits: a round fails only because another invocation has finished.
  while (true) {
    uint name = name_of(own, element);
    if (name < HOLDS_VALUE) {
      partials[element] = own;
      memoryBarrierBuffer();
    }
    if (atomicCompSwap(slots[target], EMPTY, name) == EMPTY) {
      break;
    }
    uint other = atomicExchange(slots[target], EMPTY);
    if (other < HOLDS_VALUE) {
      memoryBarrierBuffer();
    }
    if (other != EMPTY) {
      own = combine(partial_in(other), own);
    }
  }
}
