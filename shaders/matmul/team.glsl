// A team is a power-of-two number of a workgroup's invocations that share one fold.
shared vec4 offered[WORKGROUP];

// The value of invocation `thread ^ reach`. With reach doubling, every member ends up with the
// team's whole fold. Every invocation of the workgroup must call this.
vec4 exchange(vec4 value, uint thread, uint reach) {
  offered[thread] = value;
  barrier();
  vec4 received = offered[thread ^ reach];
  barrier();
  return received;
}

// Members lie `spacing` invocations apart.
vec4 team_sum(vec4 value, uint thread, uint size, uint spacing) {
  for (uint reach = spacing; reach < size * spacing; reach *= 2u) {
    value += exchange(value, thread, reach);
  }
  return value;
}
