// Short rows that are not whole quads pass through shared memory, one row for each invocation. The
// workgroup's rows together are whole quads, so its loads and stores are.
shared float staged[IS_STAGED ? 4u * QUADS * WORKGROUP : 1u];

uint staged_quads() { return p.columns * (WORKGROUP / 4u); }

void stage_rows(uint group, uint thread) {
  EACH_QUAD(i) {
    uint quad = i * WORKGROUP + thread;
    vec4 loaded = source_quad(min(group * staged_quads() + quad, source_quads - 1u));
    EACH_LANE(lane) { staged[4u * quad + lane] = loaded[lane]; }
  }
  barrier();
}

vec4 read_staged(uvec4 slots) {
  return vec4(staged[slots.x], staged[slots.y], staged[slots.z], staged[slots.w]);
}

void unstage_rows(uint group, uint thread) {
  barrier();
  EACH_QUAD(i) {
    uint quad = i * WORKGROUP + thread;
    if (quad < staged_quads() && group * staged_quads() + quad < result_quads) {
      result_store(group * staged_quads() + quad, read_staged(4u * quad + LANES));
    }
  }
}
