// Fills the result from the positions that the kernel's position_of() gives, for one element or for
// four. With QUADS above 1, that must map whole quads to whole quads.
#include "include/repeats.glsl"
#include "include/stream.glsl"

source_t4 load_quad(uint quad) { return source_quad(position_of(4u * quad) / 4u); }

void run(uint group, uint thread) {
  if (QUADS > 1u) {
    STREAM(source_t4, result_quads, load_quad, result_store)
    return;
  }
  uint first = first_repeat(group * WORKGROUP + thread);
  if (first < result_quads) {
    load_repeats(position_of(without_padding(result_lanes(first))));
    store_repeats(first);
  }
}
