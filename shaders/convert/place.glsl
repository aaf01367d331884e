// Moves a tensor between a buffer and a texture. Padding gets the poison, so that a kernel that
// lets it leak is wrong on every run.
#if target_bits == 64
#define POISON uvec2(p.poison)
#else
#define POISON (p.poison >> (32 - target_bits))
#endif

void run(uint group, uint thread) {
  uint quad = group * WORKGROUP + thread;
  if (quad >= target_quads) {
    return;
  }
  uvec4 lanes = target_lanes(quad);
  target_t4 values;
  if (p.source_geometry.is_linear && p.target_geometry.is_linear) {
    values = source_quad(quad);
  } else {
    uvec4 elements = without_padding(lanes);
    EACH_LANE(lane) { values[lane] = source_at(elements[lane]); }
  }
  EACH_LANE(lane) { values[lane] = lanes[lane] == PADDING ? POISON : values[lane]; }
  target_store(quad, values);
}
