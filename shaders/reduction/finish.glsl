// Each team combines the partial states of one quad of the result.
#include "reduction/team.glsl"

layout(binding = partials_binding) readonly buffer Partials { state_t partials[]; };

void run(uint group, uint thread) {
  uint quad = group * WORKGROUP + thread;
  uint member = peel(quad, p.team);
  uvec4 elements = without_padding(result_lanes(min(quad, result_quads - 1u)));
  result_t4 values;
  EACH_LANE(lane) {
    state_t state = init();
    for (uint split = member; split < p.splits; split += p.team.value) {
      state = combine(state, partials[elements[lane] * p.splits + split]);
    }
    values[lane] = finish(combine_team(state, thread, member, p.team.value, 1u), p.count);
  }
  if (member == 0u && quad < result_quads) {
    result_store(quad, values);
  }
}
