// The reduction of some of the elements that go to one target.
#include "include/math/basic.glsl"
#include "include/math/integer.glsl"
#include "indexing/compensated.glsl"

// The values of `p.reduction`.
const uint SUM = 0u;
const uint MEAN = 1u;
const uint PRODUCT = 2u;
const uint MAXIMUM = 3u;
const uint MINIMUM = 4u;

struct Partial {
  compute_t value;
  float lost;
  uint count;
};

Partial partial_of(compute_t value) { return Partial(value, 0.0, 1u); }

Partial combine(Partial a, Partial b) {
  Partial both = Partial(a.value, a.lost + b.lost, a.count + b.count);
  if (p.reduction == PRODUCT) {
    both.value *= b.value;
  } else if (p.reduction == MAXIMUM) {
    both.value = math_maximum(a.value, b.value);
  } else if (p.reduction == MINIMUM) {
    both.value = math_minimum(a.value, b.value);
  } else {
#if IS_FLOATING(call_dtype)
    both.value = add_compensated(a.value, b.value, both.lost);
#else
    both.value += b.value;
#endif
  }
  return both;
}
