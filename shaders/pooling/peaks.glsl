// The largest element of each window, and its position in the plane.
#include "include/math/basic.glsl"
#include "include/math/integer.glsl"
#include "pooling/window.glsl"

#if IS_FLOATING(call_dtype)
#define LOWEST (-FLOAT_INFINITY)
#elif call_dtype == DTYPE_UINT8
#define LOWEST 0
#else
#define LOWEST (compute_t(-1) << (source_bits - 1))
#endif

#define OUTSIDE LOWEST

struct State {
  compute_t value;
  int position;
};

// Dilation can make a window miss the source. This is then ATen's answer too.
State init(Window window) { return State(LOWEST, position_of(window, ivec3(0))); }
State lift(compute_t value, int position) { return State(value, position); }

// As in ATen, the last NaN wins, or else the first of the largest.
State combine(State a, State b) {
  if (!WITH_INDICES) {
    return State(math_maximum(a.value, b.value), 0);
  }
  bool is_later = b.position > a.position;
  bool b_wins = mix(b.value >= a.value, b.value > a.value, is_later);
#if IS_FLOATING(call_dtype)
  b_wins = mix(b_wins, mix(!isnan(a.value), true, is_later), isnan(b.value));
#endif
  return State(mix(a.value, b.value, b_wins), mix(a.position, b.position, b_wins));
}

State finish(State state, Window window) { return state; }

void store(Span span, State a, State b, State c, State d) {
  result_t4 values = result_t4(a.value, b.value, c.value, d.value);
  STORE_SPAN(result, span, values)
  if (WITH_INDICES) {
    ivec4 positions = ivec4(a.position, b.position, c.position, d.position);
    STORE_SPAN(indices, span, positions)
  }
}
