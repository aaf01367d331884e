// The summary of each row, for rows of any length and along any dims: a reduction whose state
// yields both the center and the total.
#if CENTER == MAXIMUM
struct state_t {
  float peak;
  float total;
};

// The peak is finite, so that terms of minus infinity add zero to it.
state_t init() { return state_t(-3.4028235e38, 0.0); }

state_t lift(float x, uint index) { return state_t(x, x < FLOAT_INFINITY ? 1.0 : FLOAT_NAN); }

state_t combine(state_t a, state_t b) {
  float factor = math_exp(-abs(a.peak - b.peak));
  return a.peak >= b.peak ? state_t(a.peak, fma(b.total, factor, a.total))
                          : state_t(b.peak, fma(a.total, factor, b.total));
}

state_t with_terms(state_t state, vec4 x) {
  float peak = max(max(max(x.x, x.y), max(x.z, x.w)), state.peak);
  float total = state.total * math_exp(state.peak - peak);
  EACH_LANE(lane) { total += math_exp(x[lane] - peak); }
  return state_t(peak, total);
}
#define absorb_four with_terms

Summary finish(state_t state, float count) {
  return Summary(state.peak, 0.0, scale_of(state.total, count));
}
#elif CENTER == MEAN
#include "reduction/moments.glsl"
#define state_t Moments
#define absorb(state, x, index) with_term(state, x)
#define absorb_four with_terms

state_t init() { return no_moments(); }
state_t lift(float x, uint index) { return moments_of(x); }
state_t combine(state_t a, state_t b) { return merge_moments(a, b); }

Summary finish(state_t state, float count) {
  return Summary(state.mean, state.mean_tail, scale_of(state.squares, count));
}
#else
#define state_t float

state_t init() { return 0.0; }
state_t lift(float x, uint index) { return x * x; }
state_t combine(state_t a, state_t b) { return a + b; }
Summary finish(state_t state, float count) { return Summary(0.0, 0.0, scale_of(state, count)); }
#endif

#include "include/each.glsl"
#include "reduction/strided.glsl"

uvec4 output_lanes(uint quad) { return linear_lanes(quad, summaries_quads); }

void emit(uint quad, state_t states[4]) {
  uvec4 rows = output_lanes(quad);
  EACH_LONG(lane, 4u) {
    if (rows[lane] != PADDING) {
      Summary summary = finish(states[lane], float(p.count));
      summaries_store(rows[lane], vec4(summary.center, summary.center_tail, summary.scale, 0.0));
      save_statistics(rows[lane], summary);
    }
  }
}
