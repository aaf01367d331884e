// Sums and maxima over a team: a power-of-two number of a workgroup's invocations, `spacing` apart.
// Every member gets the answer, and every invocation must take part. team_t is a float or a vector.
shared team_t team_values[WORKGROUP];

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

team_t merged(team_t a, team_t b, bool is_maximum) { return is_maximum ? max(a, b) : a + b; }

team_t across_team(team_t value, uint thread, uint size, uint spacing, bool is_maximum) {
  uint reach = spacing;
#ifdef HAS_SUBGROUP
  for (; reach < min(size * spacing, SUBGROUP_WIDTH); reach *= 2u) {
    value = merged(value, subgroupShuffleXor(value, reach), is_maximum);
  }
#endif
  for (; reach < size * spacing; reach *= 2u) {
    team_values[thread] = value;
    barrier();
    value = merged(value, team_values[thread ^ reach], is_maximum);
    barrier();
  }
  return value;
}

#define team_sum(value, thread, size, spacing) across_team(value, thread, size, spacing, false)
#define team_maximum(value, thread, size, spacing) across_team(value, thread, size, spacing, true)

float lane_sum(vec4 lanes) { return (lanes.x + lanes.y) + (lanes.z + lanes.w); }
float lane_maximum(vec4 lanes) { return max(max(lanes.x, lanes.y), max(lanes.z, lanes.w)); }
