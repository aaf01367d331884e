// Each selected slice writes its number, counted from 1, in the slot of its target. Among
// duplicates the last one wins, as it does in ATen on the CPU. Each pass of workgroups fills one
// window of the slots.
#include "indexing/selection.glsl"

layout(binding = slots_binding) buffer Slots { uint slots[]; };

void run(uint group, uint thread) {
  uint slice = peel(group, p.pass) * WORKGROUP + thread;
  int position = slice < p.slices ? selected_position(slice * p.slice.value) : -1;
  if (position >= 0 && divide(uint(position), p.slice) >> p.window_bits == group) {
    atomicMax(slots[divide(uint(position), p.slice)], slice + 1u);
  }
}
