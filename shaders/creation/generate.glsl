// Each invocation writes one quad, from the kernel's value_of(element).

void run(uint group, uint thread) {
  uint quad = group * WORKGROUP + thread;
  if (quad < result_quads) {
    uvec4 lanes = result_lanes(quad);
    result_t4 values;
    EACH_LANE(lane) { values[lane] = value_of(lanes[lane]); }
    result_store(quad, values);
  }
}
