// From the reduction of all that goes to a target to its new value.
#include "include/math/division.glsl"
#include "indexing/partial.glsl"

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
