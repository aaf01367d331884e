// Finds an element's factor and zero point.
#include "quantization/channel.glsl"

layout(binding = table_binding) readonly buffer Table { Channel table[]; };

Channel channel_of(uint element) {
  if (!p.by_channel) {
    return Channel(p.factor, p.zero_point);
  }
  uint outer = divide(element, p.inner);
  return table[peel(outer, p.channels)];
}
