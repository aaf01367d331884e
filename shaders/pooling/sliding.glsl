// A fold, as pool.glsl takes it, over a sliding window.
#define slide_t State

uint begin_plane(uint plane) { return plane; }

State begin_output(ivec2 at) { return init(window_at(uvec3(at, 0u))); }

State add_tap(State state, float value, uint tap, int position) {
  return combine(state, lift(value, position));
}

void store_outputs(Span span, ivec2 first, State states[4]) {
  EACH_LANE(lane) {
    states[lane] = finish(states[lane], window_at(uvec3(first.x + lane, first.y, 0u)));
  }
  store(span, states[0], states[1], states[2], states[3]);
}

#include "include/slide.glsl"
