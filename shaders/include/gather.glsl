// Fills the result from the positions that the kernel's position_of() gives, for one element or for
// four. With QUADS above 1, that must map whole quads to whole quads.
#include "include/repeats.glsl"

void move_quads(uint first) {
  source_t4 values[QUADS];
  EACH(i, QUADS) {
    values[i] = source_quad(position_of(min(first + i * WORKGROUP, result_quads - 1u) * 4u) / 4u);
  }
  EACH(i, QUADS) {
    if (first + i * WORKGROUP < result_quads) {
      result_store(first + i * WORKGROUP, values[i]);
    }
  }
}

void run(uint group, uint thread) {
  uint first = first_repeat(group * WORKGROUP * QUADS + thread);
  if (QUADS > 1u) {
    move_quads(first);
  } else if (first < result_quads) {
    load_repeats(position_of(without_padding(result_lanes(first))));
    store_repeats(first);
  }
}
