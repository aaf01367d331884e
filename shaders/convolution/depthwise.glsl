// Depthwise convolution in one or two dims, as a sliding window.
#include "include/span.glsl"
#define slide_t float
#define OUTSIDE 0.0

float weights[WINDOW_WIDTH * WINDOW_HEIGHT];
float bias;

uint begin_plane(uint plane) {
  uint image = plane;
  uint channel = peel(image, p.channels);
  [[unroll]] for (uint tap = 0u; tap < WINDOW_WIDTH * WINDOW_HEIGHT; ++tap) {
    weights[tap] = weight_at(channel * WINDOW_WIDTH * WINDOW_HEIGHT + tap);
  }
  bias = bias_count > 0u ? bias_at(channel) : 0.0;
  return divide(plane, p.group_outputs);
}

float begin_output(ivec2 at) { return 0.0; }

float add_tap(float sum, float value, uint tap, int position) { return sum + weights[tap] * value; }

void store_outputs(Span span, ivec2 first, float sums[4]) {
  vec4 values = vec4(sums[0], sums[1], sums[2], sums[3]) + bias;
  STORE_SPAN(result, span, values)
}

#include "include/slide.glsl"
