// Each invocation writes a few quads, from the kernel's value_of(element).

void run(uint group, uint thread) {
  for (uint i = 0u; i < p.quads; ++i) {
    uint quad = (group * p.quads + i) * WORKGROUP + thread;
    if (quad < result_quads) {
      uvec4 lanes = result_lanes(quad);
      result_t4 values;
      EACH_LANE(lane) { values[lane] = value_of(lanes[lane]); }
      result_store(quad, values);
    }
  }
}
