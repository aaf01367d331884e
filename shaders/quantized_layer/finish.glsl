// Adds up partial sums, which are [splits, outer, channels + row_padding, inner].
// A team shares the splits of a quad.
#define tree_t vec4
#define TREE_LANES 1
#define TREE_RADIX 8u
#define tree_combine(a, b) (a + b)
#include "include/tree.glsl"
#include "quantized_layer/output.glsl"

void run(uint group, uint thread) {
  uint quad = group * WORKGROUP + thread;
  uint member = peel(quad, p.team);
  uvec4 elements = without_padding(result_lanes(min(quad, result_quads - 1u)));
  uvec4 outer = divide(elements, p.inner);
  uvec4 channels = peel(outer, p.channels);
  uvec4 positions = elements + outer * p.row_padding * p.inner.value;
  vec4 sums[1] = {vec4(0.0)};
  for (uint split = member; split < p.splits; split += p.team.value) {
    EACH_LANE(lane) { sums[0][lane] += sums_at(split * p.split_stride + positions[lane]); }
  }
  fold_team(sums, thread, member, p.team.value, 1u);
  if (member == 0u && quad < result_quads) {
    result_store(quad, outputs(sums[0], channels));
  }
}
