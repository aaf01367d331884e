// For groups of a few channels, which have little to share. An invocation sums one output quad.
#include "convolution/window.glsl"

void run(uint group, uint thread) {
  uint quad = group * WORKGROUP + thread;
  if (quad >= result_quads) {
    return;
  }
  uvec4 index = without_padding(result_lanes(quad));
  Places places = peel_places(index);
  Planes planes = find_planes(index);
  // The weight is [output, input, tap], or [input, output, tap] when transposed.
  uvec4 first_filter = TRANSPOSED
                           ? planes.group * p.group_inputs * p.group_outputs.value + planes.member
                           : planes.channel * p.group_inputs;
  uint filter_step = TRANSPOSED ? p.group_outputs.value : 1u;

  vec4 sums = vec4(0.0);
  for (uint term = 0u; term < p.group_inputs * p.taps; ++term) {
    uint channel = term;
    Sources sources = find_sources(places, peel_tap(channel), TRANSPOSED);
    uint tap = term - channel * p.taps;
    uvec4 elements = (planes.first_input + channel) * p.input_pixels + sources.pixels;
    uvec4 weight_elements = (first_filter + channel * filter_step) * p.taps + tap;
    vec4 values;
    vec4 weights;
    EACH_LANE(lane) {
      values[lane] = source_at(elements[lane]);
      weights[lane] = weight_at(weight_elements[lane]);
    }
    // Padding is zeros, which an infinite weight turns into NaN. A transposed gap is no term at
    // all.
    sums += TRANSPOSED ? zero_where_absent(values * weights, sources)
                       : zero_where_absent(values, sources) * weights;
  }
  result_store(quad, sums + bias_of(planes.channel));
}
