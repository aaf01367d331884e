// Sums and maxima over a team: p.team neighbouring invocations, a power of two. Every member gets
// the answer, and every invocation of the workgroup must take part.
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

vec2 across_team(vec2 value, uint thread, bool is_maximum) {
  uint reach = 1u;
#ifdef HAS_SUBGROUP
  for (; reach < min(p.team.value, SUBGROUP_WIDTH); reach *= 2u) {
    value = merged(value, subgroupShuffleXor(value, reach), is_maximum);
  }
#endif
  for (; reach < p.team.value; reach *= 2u) {
    team_values[thread] = value;
    barrier();
    value = merged(value, team_values[thread ^ reach], is_maximum);
    barrier();
  }
  return value;
}

float lane_sum(vec4 lanes) { return (lanes.x + lanes.y) + (lanes.z + lanes.w); }

vec2 team_sums(vec4 first, vec4 second, uint thread) {
  return across_team(vec2(lane_sum(first), lane_sum(second)), thread, false);
}

float team_sum(vec4 lanes, uint thread) { return team_sums(lanes, vec4(0.0), thread).x; }

float team_maximum(vec4 lanes, uint thread) {
  return across_team(vec2(max(max(lanes.x, lanes.y), max(lanes.z, lanes.w))), thread, true).x;
}
