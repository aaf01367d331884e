// Copies self, but finishes the reduction of each element whose slot names a partial result.
#include "include/math/division.glsl"
#include "indexing/partial.glsl"

layout(binding = partials_binding) readonly buffer Partials { Partial partials[]; };

#if IS_FLOATING(call_dtype)
float finish(Partial whole) {
  float total = compensated_total(whole.value, whole.lost);
  return p.reduction == MEAN ? math_div(total, float(whole.count)) : total;
}
#else
compute_t wrapped(compute_t value) { return self_decode(result_encode(value)); }

// ATen keeps both the sum and the count in the tensor's dtype, and takes a count of 0 for 1.
compute_t finish(Partial whole) {
  compute_t count = wrapped(compute_t(whole.count));
  return p.reduction == MEAN && count != 0 ? math_floor_divide(wrapped(whole.value), count)
                                           : whole.value;
}
#endif

void run(uint group, uint thread) {
  uint quad = group * WORKGROUP + thread;
  if (quad >= result_quads) {
    return;
  }
  self_t4 values = self_quad(quad);
  ivec4 slots = slots_quad(quad);
  EACH_LANE(lane) {
    if (slots[lane] != 0) {
      Partial scattered = partials[slots[lane] - 1];
      values[lane] =
          finish(p.include_self ? combine(partial_of(values[lane]), scattered) : scattered);
    }
  }
  result_store(quad, values);
}
