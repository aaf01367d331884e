// The source and the result have the same quads.
void run(uint group, uint thread) {
  uint quad = group * WORKGROUP + thread;
  if (quad < result_quads) {
    result_store(quad, vec4(source_quad(quad) - p.zero_point) * p.scale);
  }
}
