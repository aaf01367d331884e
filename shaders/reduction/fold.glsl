// A reduction whose state and functions all come from the spec.
#include "reduction/strided.glsl"

uvec4 output_lanes(uint quad) { return result_lanes(quad); }

void emit(uint quad, state_t states[4]) {
  result_t4 values;
  EACH_LANE(lane) { values[lane] = finish(states[lane], float(p.count)); }
  result_store(quad, values);
}
