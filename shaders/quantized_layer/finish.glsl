// Adds up partial sums, which are [splits, outer, channels + row_padding, inner].
#include "quantized_layer/output.glsl"

void run(uint group, uint thread) {
  uint quad = group * WORKGROUP + thread;
  if (quad < result_quads) {
    uvec4 elements = without_padding(result_lanes(quad));
    uvec4 outer = divide(elements, p.inner);
    uvec4 channels = peel(outer, p.channels);
    uvec4 positions = elements + outer * p.row_padding * p.inner.value;
    vec4 sums = vec4(0.0);
    for (uint split = 0u; split < p.splits; ++split) {
      EACH_LANE(lane) { sums[lane] += sums_at(split * p.split_stride + positions[lane]); }
    }
    result_store(quad, outputs(sums, channels));
  }
}
