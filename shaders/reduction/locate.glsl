// Finds the term that beats all others, and its index. As in ATen, NaN beats every number, and the
// first of equals wins.
struct state_t {
  compute_t value;
  uint index;
};

state_t init() { return state_t(worst(), PADDING); }

state_t lift(compute_t x, uint index) { return state_t(x, index); }

bool outranks(compute_t a, compute_t b) {
#if IS_FLOATING(call_dtype)
  return beats(a, b) || (isnan(a) && !isnan(b));
#else
  return beats(a, b);
#endif
}

state_t combine(state_t a, state_t b) {
  bool b_wins = b.index < a.index ? !outranks(a.value, b.value) : outranks(b.value, a.value);
  return state_t(b_wins ? b.value : a.value, b_wins ? b.index : a.index);
}

#include "reduction/strided.glsl"

uvec4 output_lanes(uint quad) { return result_lanes(quad); }

void emit(uint quad, state_t states[4]) {
  result_store(quad, result_t4(states[0].value, states[1].value, states[2].value, states[3].value));
  indices_store(quad, ivec4(states[0].index, states[1].index, states[2].index, states[3].index));
}
