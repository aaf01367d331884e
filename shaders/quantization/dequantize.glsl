// The source and the result have the same quads.
void run(uint group, uint thread) {
  uint quad = group * WORKGROUP + thread;
  if (quad < result_quads) {
    precise vec4 values = (vec4(source_quad(quad)) - float(p.zero_point)) * p.scale;
    result_store(quad, values);
  }
}
