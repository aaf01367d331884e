// The source and the result have the same quads.
#include "quantization/lookup.glsl"

// When the zero point is added.
const uint BEFORE_ROUNDING = 0u;
const uint AFTER_ROUNDING = 1u;
const uint AS_INTEGER = 2u;

// whole + offset, exactly, held within int32.
int saturating_sum(float whole, int offset) {
  uint size = abs(whole) < 4294967296.0 ? uint(abs(whole)) : 0xffffffffu;
  int down = offset - int(min(size, uint(offset) ^ 0x80000000u));
  int up = offset + int(min(size, 0x7fffffffu - uint(offset)));
  return whole < 0.0 ? down : up;
}

int quantize(float value, Channel channel) {
  precise float scaled = value * channel.factor;
#if result_bits == 32
  if (p.shift == AS_INTEGER) {
    return min(max(saturating_sum(roundEven(scaled), channel.zero_point), p.lowest), p.highest);
  }
#endif
  float zero_point = real_zero_point(channel);
  precise float shifted =
      p.shift == BEFORE_ROUNDING ? roundEven(scaled + zero_point) : roundEven(scaled) + zero_point;
  float level = min(max(shifted, float(p.lowest)), float(p.highest));
  return level < 2147483648.0 ? int(level) : 0x7fffffff;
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
