// The mean of each window.
#include "pooling/mean.glsl"
#include "pooling/window.glsl"

#define OUTSIDE 0.0

State init(Window window) { return State(0); }
State lift(compute_t value, int position) { return sums_of(value); }
State combine(State a, State b) { return a + b; }

State finish(State sum, Window window) {
  ivec3 taps = p.counts_padding ? window.padded : window.taps;
  compute_t count = compute_t(taps.x) * compute_t(taps.y) * compute_t(taps.z);
  return mean(sum, p.divisor != 0 ? compute_t(p.divisor) : count);
}

void store(Span span, State a, State b, State c, State d) {
  result_t4 values = result_t4(a.x, b.x, c.x, d.x);
  STORE_SPAN(result, span, values)
}
