// The mean of each window.
#include "include/math/division.glsl"
#include "include/math/integer.glsl"
#include "pooling/window.glsl"

#if IS_FLOATING(call_dtype)
// The sum, and the sum scaled down: it takes over where the first overflows but the mean does not.
#define State vec2
const float HEADROOM = 4294967296.0;

State lift(float value, int position) { return State(value, value * (1.0 / HEADROOM)); }

State mean(State sums, float divisor) {
  bool is_finite = abs(sums.x) < FLOAT_INFINITY;
  return State(math_div(is_finite ? sums.x : sums.y, divisor) * (is_finite ? 1.0 : HEADROOM));
}
#else
#define State compute_t

State lift(compute_t value, int position) { return value; }
State mean(State sum, compute_t divisor) { return math_trunc_divide(sum, divisor); }
#endif

State init(Window window) { return State(0); }
State combine(State a, State b) { return a + b; }

State finish(State sum, Window window) {
  ivec3 taps = p.counts_padding ? window.padded : window.taps;
  compute_t count = compute_t(taps.x) * compute_t(taps.y) * compute_t(taps.z);
  return mean(sum, p.divisor != 0 ? compute_t(p.divisor) : count);
}

void store(uint quad, State a, State b, State c, State d) {
  result_store(quad, result_t4(a.x, b.x, c.x, d.x));
}

#include "pooling/pool.glsl"
