// Checks and prepares each channel's parameters once, for all of its elements.
#include "include/math/division.glsl"
#include "quantization/channel.glsl"

layout(binding = table_binding) writeonly buffer Table { Channel table[]; };

void run(uint group, uint thread) {
  uint channel = group * WORKGROUP + thread;
  if (channel < scales_count) {
    uvec2 bits = channel < zero_points_count ? zero_points_at(channel) : uvec2(0u);
    int zero_point = int(bits.x);
    if (encode_int64(zero_point) != bits || zero_point < p.lowest || zero_point > p.highest) {
      fault(channel);
    }
    float scale = scales_at(channel);
    table[channel] = Channel(p.inverts ? math_div(1.0, scale) : scale, zero_point);
  }
}
