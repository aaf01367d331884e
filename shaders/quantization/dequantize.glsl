// The source and the result have the same quads.
#include "quantization/lookup.glsl"

float difference(int a, int b) {
  if (p.wraps) {
    return float(a - b);
  }
  return a < b ? -float(uint(b - a)) : float(uint(a - b));
}

void run(uint group, uint thread) {
  uint quad = group * WORKGROUP + thread;
  if (quad < result_quads) {
    uvec4 elements = without_padding(result_lanes(quad));
    ivec4 values = source_quad(quad);
    vec4 results;
    EACH_LANE(lane) {
      Channel channel = channel_of(elements[lane]);
      results[lane] = difference(values[lane], channel.zero_point) * channel.factor;
    }
    result_store(quad, results);
  }
}
