// The sum and the maximum of a quad.
#ifndef LANES_GLSL
#define LANES_GLSL

float lane_sum(vec4 lanes) { return (lanes.x + lanes.y) + (lanes.z + lanes.w); }
float lane_maximum(vec4 lanes) { return max(max(lanes.x, lanes.y), max(lanes.z, lanes.w)); }

#endif  // LANES_GLSL
