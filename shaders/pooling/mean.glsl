// The state of a mean.
#include "include/math/division.glsl"
#include "include/math/integer.glsl"

#if call_dtype == DTYPE_FLOAT16
#define State float

State sums_of(float value) { return value; }
State mean(State sum, float divisor) { return math_div(sum, divisor); }
#elif IS_FLOATING(call_dtype)
// The sum, and the sum scaled down: it takes over where the first overflows but the mean does not.
#define State vec2
const float HEADROOM = 4294967296.0;

State sums_of(float value) { return State(value, value * (1.0 / HEADROOM)); }

State mean(State sums, float divisor) {
  bool is_finite = abs(sums.x) < FLOAT_INFINITY;
  return State(math_div(is_finite ? sums.x : sums.y, divisor) * (is_finite ? 1.0 : HEADROOM));
}
#else
#define State compute_t

State sums_of(compute_t value) { return value; }
State mean(State sum, compute_t divisor) { return math_trunc_divide(sum, divisor); }
#endif
