// Each selected slice writes its number, counted from 1, in the slot of its target. Among
// duplicates the last one wins, as it does in ATen on the CPU. Each pass of workgroups fills one
// window of the slots.
#include "include/stream.glsl"
#include "indexing/selection.glsl"

layout(binding = slots_binding) buffer Slots { uint slots[]; };

uint window;

int slice_offset(uint slice) { return offset_of(slice * p.slice.value); }

void claim(uint slice, int offset) {
  int position = selected_position(slice * p.slice.value, offset);
  if (position >= 0 && divide(uint(position), p.slice) >> p.window_bits == window) {
    atomicMax(slots[divide(uint(position), p.slice)], slice + 1u);
  }
}

void run(uint group, uint thread) {
  window = group;
  group = peel(window, p.pass);
  STREAM(int, p.slices, slice_offset, claim)
}
