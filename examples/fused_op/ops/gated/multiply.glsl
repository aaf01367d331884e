// One invocation writes one quad of the result, whose rows are `p.width` long.
void run(uint group, uint thread) {
  uint quad = group * WORKGROUP + thread;
  if (quad < result_quads) {
    uvec4 elements = without_padding(result_lanes(quad));
    uvec4 gates = elements + elements / p.width * p.width;
    vec4 values;
    EACH_LANE(lane) {
      values[lane] = activation(source_at(gates[lane])) * source_at(gates[lane] + p.width);
    }
    result_store(quad, values);
  }
}
