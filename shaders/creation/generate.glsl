// The invocations write the quads in turn, from the kernel's value_of(element).

void run(uint group, uint thread) {
  for (uint quad = group * WORKGROUP + thread; quad < result_quads; quad += p.groups * WORKGROUP) {
    uvec4 lanes = result_lanes(quad);
    result_t4 values;
    EACH_LANE(lane) { values[lane] = value_of(lanes[lane]); }
    result_store(quad, values);
  }
}
