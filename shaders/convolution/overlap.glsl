// The second half of a transposed convolution. A product has made each input pixel's patch of the
// output, as [plane, tap, input pixel]; an invocation sums those that overlap one output quad.
#include "convolution/window.glsl"

void run(uint group, uint thread) {
  uint quad = group * WORKGROUP + thread;
  if (quad >= result_quads) {
    return;
  }
  uvec4 index = without_padding(result_lanes(quad));
  Places places = peel_places(index);
  uint padded_pixels = (p.input_pixels + 3u) & ~3u;

  vec4 sums = vec4(0.0);
  for (uint tap = 0u; tap < p.taps; ++tap) {
    uint rest = tap;
    Sources sources = find_sources(places, peel_tap(rest), true);
    uvec4 elements = (index * p.taps + tap) * padded_pixels + sources.pixels;
    EACH_LANE(lane) { sums[lane] += sources.exist[lane] ? patches_at(elements[lane]) : 0.0; }
  }
  result_store(quad, sums + bias_of(find_planes(index).channel));
}
