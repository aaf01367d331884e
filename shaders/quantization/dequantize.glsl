// The source and the result have the same quads.
#include "quantization/lookup.glsl"

float difference(int a, Channel channel) {
  if (p.has_real_zero_points) {
    return float(a) - real_zero_point(channel);
  }
  int b = channel.zero_point;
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
      results[lane] = difference(values[lane], channel) * channel.factor;
    }
    result_store(quad, results);
  }
}
