// The source and the result have the same quads.
#include "quantization/lookup.glsl"

// When the zero point is added.
const uint BEFORE_ROUNDING = 0u;
const uint AFTER_ROUNDING = 1u;
const uint AS_INTEGER = 2u;

const float INT32_END = 2147483648.0;

int saturated(float whole) { return whole < INT32_END ? int(max(whole, -INT32_END)) : 0x7fffffff; }

int quantize(float value, Channel channel) {
  float zero_point = float(channel.zero_point);
  precise float scaled = value * channel.factor;
  precise float shifted =
      p.shift == BEFORE_ROUNDING ? roundEven(scaled + zero_point) : roundEven(scaled) + zero_point;
  if (result_bits < 32 || p.shift != AS_INTEGER) {
    return saturated(min(max(shifted, float(p.lowest)), float(p.highest)));
  }
  bool fits = max(abs(scaled), abs(shifted)) < INT32_END;
  int level = fits ? int(roundEven(scaled)) + channel.zero_point : saturated(shifted);
  return min(max(level, p.lowest), p.highest);
}

void run(uint group, uint thread) {
  uint quad = group * WORKGROUP + thread;
  if (quad < result_quads) {
    uvec4 elements = without_padding(result_lanes(quad));
    vec4 values = source_quad(quad);
    ivec4 results;
    EACH_LANE(lane) { results[lane] = quantize(values[lane], channel_of(elements[lane])); }
    result_store(quad, results);
  }
}
