// Sums and maxima over a team: a power-of-two number of a workgroup's neighbouring invocations.
// Every member gets the answer, and every invocation must take part.
#include "include/lanes.glsl"

shared vec2 team_values[WORKGROUP];

#ifdef HAS_SUBGROUP
// Not gl_SubgroupSize, which on some devices is only an upper bound.
#define SUBGROUP_WIDTH (WORKGROUP / gl_NumSubgroups)
#endif

// Numbers the invocations so that those of a subgroup are neighbours.
uint team_thread(uint thread) {
#ifdef HAS_SUBGROUP
  return gl_SubgroupID * SUBGROUP_WIDTH + gl_SubgroupInvocationID;
#else
  return thread;
#endif
}

vec2 merged(vec2 a, vec2 b, bool is_maximum) { return is_maximum ? max(a, b) : a + b; }

vec2 across_team(vec2 value, uint thread, uint size, bool is_maximum) {
  uint reach = 1u;
#ifdef HAS_SUBGROUP
  for (; reach < min(size, SUBGROUP_WIDTH); reach *= 2u) {
    value = merged(value, subgroupShuffleXor(value, reach), is_maximum);
  }
#endif
  for (; reach < size; reach *= 2u) {
    team_values[thread] = value;
    barrier();
    value = merged(value, team_values[thread ^ reach], is_maximum);
    barrier();
  }
  return value;
}

#define team_sum(value, thread, size) across_team(value, thread, size, false)
#define team_maximum(value, thread, size) across_team(value, thread, size, true)
