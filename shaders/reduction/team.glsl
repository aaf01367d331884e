// A team is a power-of-two number of a workgroup's invocations that share one reduction.
shared state_t team_states[WORKGROUP];

// The states of all members combined, in member 0. Members lie `spacing` invocations apart.
// Every invocation of the workgroup must call this.
state_t combine_team(state_t state, uint thread, uint member, uint size, uint spacing) {
  for (uint reach = size / 2u; reach > 0u; reach /= 2u) {
    team_states[thread] = state;
    barrier();
    if (member < reach) {
      state = combine(state, team_states[thread + reach * spacing]);
    }
    barrier();
  }
  return state;
}
