// Depthwise 1-D or 2-D convolution of rows that are whole quads. The four outputs of an invocation
// are neighbours, so they share their weights, and their taps come from a few quads in registers.
#include "convolution/window.glsl"

const uint QUADS_BEFORE = (LEFT_PADDING + 3u) / 4u;
const uint SKIPPED = 4u * QUADS_BEFORE - LEFT_PADDING;
const uint SPAN_QUADS = (SKIPPED + 3u * STRIDE + KERNEL_WIDTH + 3u) / 4u;

void run(uint group, uint thread) {
  uint quad = group * WORKGROUP + thread;
  if (quad >= result_quads) {
    return;
  }
  uvec4 index = uvec4(4u * quad);
  Places places = peel_places(index);
  Planes planes = find_planes(index);
  uint row_quads = p.input_sizes.x / 4u;
  uint first_x = places[0].x / 4u * STRIDE - QUADS_BEFORE;
  uint first_y = places[1].x * p.strides[1].value - p.padding.y;

  vec4 sums = vec4(0.0);
  for (uint tap_row = 0u; tap_row < p.kernel_sizes[1].value; ++tap_row) {
    uint y = first_y + tap_row * p.dilation.y;
    uint row_start = (planes.first_input.x * p.input_sizes.y + y) * row_quads;
    float span[4u * SPAN_QUADS];
    [[unroll]] for (uint i = 0u; i < SPAN_QUADS; ++i) {
      bool exists = y < p.input_sizes.y && first_x + i < row_quads;
      vec4 values = source_quad(exists ? row_start + first_x + i : 0u);
      EACH_LANE(lane) { span[4u * i + lane] = exists ? values[lane] : 0.0; }
    }
    [[unroll]] for (uint tap = 0u; tap < KERNEL_WIDTH; ++tap) {
      float weight = weight_at(planes.channel.x * p.taps + tap_row * KERNEL_WIDTH + tap);
      EACH_LANE(lane) { sums[lane] += weight * span[SKIPPED + lane * STRIDE + tap]; }
    }
  }
  result_store(quad, sums + bias_of(planes.channel));
}
