// Finds an element's factor and zero point.
#include "quantization/channel.glsl"

layout(binding = table_binding) readonly buffer Table { Channel table[]; };

Channel channel_of(uint element) {
  if (!p.by_channel) {
    return Channel(p.factor, p.zero_point);
  }
  uint outer = divide(element, p.inner);
  return table[table_item(peel(outer, p.channels), CHANNEL_WORDS)];
}

float real_zero_point(Channel channel) {
  return mix(float(channel.zero_point), intBitsToFloat(channel.zero_point), p.has_real_zero_points);
}
