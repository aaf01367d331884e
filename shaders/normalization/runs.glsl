// Normalizes with the summaries that summary_of(row) gives. In a run of p.run_quads quads, each
// lane keeps its channel, and its row unless there is a p.row_step. So an invocation looks them up
// once for QUADS quads.
void run(uint group, uint thread) {
  uint run_index = group * WORKGROUP + thread;
  uint member = peel(run_index, p.team);
  uint first = run_index * p.run_quads + member;
  uint end = min((run_index + 1u) * p.run_quads, result_quads);
  if (first >= result_quads) {
    return;
  }
  vec4 values[QUADS];
  [[unroll]] for (uint i = 0u; i < QUADS; ++i) {
    values[i] = source_quad(min(first + i * p.team.value, end - 1u));
  }

  uvec4 elements = without_padding(result_lanes(first));
  uvec4 rows = walk_rows(elements);
  uvec4 channels = walk_channels(elements);
  EACH_LANE(lane) {
    Summary summary = summary_of(rows[lane]);
    float weight = weight_of(channels[lane]);
    float bias = bias_of(channels[lane]);
    [[unroll]] for (uint i = 0u; i < QUADS; ++i) {
      if (i > 0u && p.row_step > 0u) {
        summary = summary_of(min(rows[lane] + i * p.row_step, p.last_row));
      }
      values[i][lane] = expr(deviation_of(values[i][lane], summary), summary.scale, weight, bias);
    }
  }

  [[unroll]] for (uint i = 0u; i < QUADS; ++i) {
    if (first + i * p.team.value < end) {
      result_store(first + i * p.team.value, values[i]);
    }
  }
}
