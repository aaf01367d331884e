// Normalizes with the summaries that summary_of(row) gives. In a run of p.run_quads quads, each
// lane keeps its channel, and its row unless STEPS_ROWS. So an invocation looks them up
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
  vec4 weights, biases;
  EACH_LANE(lane) { weights[lane] = weight_of(channels[lane]); }
  EACH_LANE(lane) { biases[lane] = bias_of(channels[lane]); }
  Summary summaries[4];
  [[unroll]] for (uint i = 0u; i < QUADS; ++i) {
    if (i == 0u || STEPS_ROWS) {
      EACH_LANE(lane) {
        summaries[lane] =
            summary_of(STEPS_ROWS ? min(rows[lane] + i * p.row_step, p.last_row) : rows[lane]);
      }
    }
    EACH_LANE(lane) {
      float deviation = deviation_of(values[i][lane], summaries[lane]);
      values[i][lane] = expr(deviation, summaries[lane].scale, weights[lane], biases[lane]);
    }
  }

  [[unroll]] for (uint i = 0u; i < QUADS; ++i) {
    if (first + i * p.team.value < end) {
      result_store(first + i * p.team.value, values[i]);
    }
  }
}
