// Finds the term that beats all others, and its index. As in ATen, NaN beats every number, and the
// first of equals wins.
struct state_t {
  compute_t value;
  uint index;
};

state_t init() { return state_t(worst(), PADDING); }

bool outranks(compute_t a, compute_t b) {
#if IS_FLOATING(call_dtype)
  return mix(mix(beats(a, b), true, isnan(a)), false, isnan(b));
#else
  return beats(a, b);
#endif
}

state_t either(state_t a, state_t b, bool b_wins) {
  return state_t(mix(a.value, b.value, b_wins), mix(a.index, b.index, b_wins));
}

state_t combine(state_t a, state_t b) {
  return either(a, b,
                mix(outranks(b.value, a.value), !outranks(a.value, b.value), b.index < a.index));
}

// A term that equals worst() is never taken. If all do, the first one is the answer.
#define absorb(state, x, index) either(state, state_t(x, index), outranks(x, state.value))

#include "reduction/strided.glsl"

uvec4 output_lanes(uint quad) { return result_lanes(quad); }

void emit(uint quad, state_t states[4]) {
  result_store(quad, result_t4(states[0].value, states[1].value, states[2].value, states[3].value));
  indices_store(quad,
                max(ivec4(states[0].index, states[1].index, states[2].index, states[3].index), 0));
}
