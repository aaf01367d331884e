// For a few rows of input, where reading the weights takes all the time. A team sums one quad of
// the result. Its members read neighbouring runs of four rows of weights, against the same input.
#include "matmul/team.glsl"
#include "quantized_layer/output.glsl"
#include "quantized_layer/weight.glsl"

const uint RUN = 8u;

void run(uint group, uint thread) {
  uint member = thread & (p.team.value - 1u);
  uint quad = (group * WORKGROUP + thread) >> p.team.shift;
  uvec4 row = without_padding(result_lanes(min(quad, result_quads - 1u)));
  uvec4 channels = peel(row, p.channels);

  vec4 sums = vec4(0.0);
  for (uint step = member; step < p.terms / RUN; step += p.team.value) {
    [[unroll]] for (uint offset = 0u; offset < RUN; offset += 4u) {
      uint term = step * RUN + offset;
      vec4 values = source_quad((row.x * p.terms + term) / 4u) - p.input_zero_point;
      EACH_LANE(lane) { sums[lane] += dot(values, load_weights(channels[lane], term)); }
    }
  }
  sums = team_sum(sums, thread, p.team.value, 1u);
  if (member == 0u && quad < result_quads) {
    result_store(quad, outputs(sums, channels));
  }
}
