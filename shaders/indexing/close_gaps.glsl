// The source is [outer, capacity, inner], and the result the first `extent` of that middle dim.
void run(uint group, uint thread) {
  uint quad = group * WORKGROUP + thread;
  uint run_length = uint(extent_at(0u)) * p.inner;
  uint count = p.outer * run_length;
  if (4u * quad < count) {
    uvec4 elements = min(4u * quad + LANES, count - 1u);
    uvec4 positions = elements / run_length * p.capacity * p.inner + elements % run_length;
    result_t4 values;
    EACH_LANE(lane) { values[lane] = source_at(positions[lane]); }
    result_store(quad, values);
  }
}
