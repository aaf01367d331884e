// Copies self, but finishes the reduction of each element whose slot is not empty.
#include "indexing/finish.glsl"

layout(binding = partials_binding) readonly buffer Partials { Partial partials[]; };

#include "indexing/slot.glsl"

void run(uint group, uint thread) {
  uint quad = group * WORKGROUP + thread;
  if (quad >= result_quads) {
    return;
  }
  self_t4 values = self_quad(quad);
  ivec4 slots = slots_quad(quad);
  EACH_LANE(lane) {
    if (slots[lane] != 0) {
      Partial scattered = partial_in(uint(slots[lane]));
      values[lane] =
          finish(p.include_self ? combine(partial_of(values[lane]), scattered) : scattered);
    }
  }
  result_store(quad, values);
}
