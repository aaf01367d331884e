// The mean of each whole plane, as a reduction.
#include "pooling/mean.glsl"

#define state_t State

State init() { return State(0.0); }
State lift(float value, uint index) { return sums_of(value); }
State combine(State a, State b) { return a + b; }

#include "reduction/strided.glsl"

uvec4 output_lanes(uint quad) { return result_lanes(quad); }

void emit(uint quad, State states[4]) {
  vec4 means;
  EACH_LANE(lane) { means[lane] = mean(states[lane], float(p.count)).x; }
  result_store(quad, means);
}
