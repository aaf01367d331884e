// As tabulate.glsl, for floating zero points. ATen then takes a scale of 0 to have the inverse 1.
#include "include/math/division.glsl"
#include "quantization/channel.glsl"

layout(binding = table_binding) writeonly buffer Table { Channel table[]; };

void run(uint group, uint thread) {
  uint channel = group * WORKGROUP + thread;
  if (channel < scales_count) {
    float scale = scales_at(channel);
    float inverse = scale == 0.0 ? 1.0 : math_div(1.0, scale);
    table[channel] = Channel(p.inverts ? inverse : scale, floatBitsToInt(zero_points_at(channel)));
  }
}
