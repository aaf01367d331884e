void run(uint group, uint thread) {
  uint quad = group * WORKGROUP + thread;
  if (quad < result_quads) {
    result_t value = result_t(uvec2(p.low, p.high));
    result_store(quad, result_t4(value, value, value, value));
  }
}
