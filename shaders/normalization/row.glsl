// A team holds a row in its registers, QUADS quads in each member, so each element is read once and
// written once. Rows start p.pitch lanes apart. Unless IS_ALIGNED, neighbours may share a quad.
// If the row is exactly as long as the registers, FULL_TEAM is the team's size, which spares
// checks.
#include "include/each.glsl"
#include "include/team.glsl"

#define EACH_QUAD(i) EACH(i, QUADS)

#if result_is_buffer
#include "normalization/staging.glsl"
#endif

const bool IS_FULL = FULL_TEAM > 0u;
#define TEAM (IS_FULL ? FULL_TEAM : IS_STAGED ? 1u : p.team.value)

vec4 values[QUADS];
uint first_column;  // of this member; it wraps if the row starts within the quad

uvec4 columns_of(uint i) { return first_column + i * TEAM * 4u + LANES; }
bvec4 in_row(uint i) { return IS_FULL ? bvec4(true) : lessThan(columns_of(i), uvec4(p.columns)); }

vec2 row_sums(vec4 first, vec4 second, uint thread) {
  return team_sum(vec2(lane_sum(first), lane_sum(second)), thread, TEAM);
}

float row_sum(vec4 lanes, uint thread) { return row_sums(lanes, vec4(0.0), thread).x; }

#if CENTER == MAXIMUM
Summary summarize(uint thread) {
  vec4 peaks = values[0];
  EACH_QUAD(i) { peaks = max(peaks, values[i]); }
  Summary summary = Summary(team_maximum(vec2(lane_maximum(peaks)), thread, TEAM).x, 0.0, 0.0);
  vec4 totals = vec4(0.0);
  EACH_QUAD(i) {
    EACH_LANE(lane) { totals[lane] += math_exp(deviation_of(values[i][lane], summary)); }
  }
  summary.scale = scale_of(row_sum(totals, thread), float(p.columns));
  return summary;
}
#elif CENTER == MEAN
// The corrected two-pass algorithm: the deviations from a first estimate also give its error.
Summary summarize(uint thread) {
  float count = float(p.columns);
  vec4 sums = vec4(0.0);
  EACH_QUAD(i) { sums += values[i]; }
  float estimate = row_sum(sums, thread) / count;
  vec4 errors = vec4(0.0);
  vec4 squares = vec4(0.0);
  EACH_QUAD(i) {
    precise vec4 differences = values[i] - estimate;  // as in deviation_of(), which then reuses it
    vec4 deviations = mix(vec4(0.0), differences, in_row(i));
    errors += deviations;
    squares += deviations * deviations;
  }
  vec2 totals = row_sums(errors, squares, thread);
  float error = math_div(totals.x, count);
  return Summary(estimate, error, scale_of(math_maximum(totals.y - error * totals.x, 0.0), count));
}
#else
Summary summarize(uint thread) {
  vec4 squares = vec4(0.0);
  EACH_QUAD(i) { squares += values[i] * values[i]; }
  return Summary(0.0, 0.0, scale_of(row_sum(squares, thread), float(p.columns)));
}
#endif

// Values of AFFINE, after 0 for neither. When it is known, no load waits on a branch.
const uint WEIGHT_ALONE = 1u;
const uint WEIGHT_AND_BIAS = 2u;
const uint AS_BOUND = 3u;

vec4 normalized(uint i, Summary summary) {
  uvec4 columns = mix(uvec4(0u), columns_of(i), in_row(i));
  bool has_weight = AFFINE == AS_BOUND ? weight_count > 0u : AFFINE >= WEIGHT_ALONE;
  bool has_bias = AFFINE == AS_BOUND ? bias_count > 0u : AFFINE == WEIGHT_AND_BIAS;
  vec4 weights = IS_ALIGNED && has_weight ? weight_quad(columns.x / 4u) : vec4(1.0);
  vec4 biases = IS_ALIGNED && has_bias ? bias_quad(columns.x / 4u) : vec4(0.0);
  vec4 results;
  EACH_LANE(lane) {
    results[lane] = expr(deviation_of(values[i][lane], summary), summary.scale,
                         IS_ALIGNED ? weights[lane] : weight_of(columns[lane]),
                         IS_ALIGNED ? biases[lane] : bias_of(columns[lane]));
  }
  return results;
}

void store(uint quad, vec4 results, bvec4 is_own, uint staged_slot) {
#if result_is_buffer
  if (IS_STAGED || (!IS_ALIGNED && !all(is_own))) {
    EACH_LANE(lane) {
      if (IS_STAGED && is_own[lane]) {
        staged[staged_slot + lane] = results[lane];
      } else if (is_own[lane]) {
        result_put(quad * 4u + lane, results[lane]);
      }
    }
    return;
  }
#endif
  result_store(quad, results);
}

void run(uint group, uint invocation) {
  uint thread = team_thread(invocation);
  uint row = group * WORKGROUP + thread;
  uint member = peel(row, p.team);
  uint start = min(row, p.rows - 1u) * p.pitch;
  uint first = start / 4u + member;
  uint last = (start + p.columns - 1u) / 4u;
  first_column = first * 4u - start;
#if result_is_buffer
  if (IS_STAGED) {
    stage_rows(group, thread);
    EACH_QUAD(i) {
      values[i] = read_staged(thread * p.columns + min(columns_of(i), p.columns - 1u));
    }
  } else
#endif
  {
    EACH_QUAD(i) {
      values[i] = source_quad(IS_FULL ? first + i * TEAM : min(first + i * TEAM, last));
    }
  }
  vec4 neutral = vec4(CENTER == MAXIMUM ? -FLOAT_INFINITY : 0.0);
  EACH_QUAD(i) { values[i] = mix(neutral, values[i], in_row(i)); }

  Summary summary = summarize(thread);
  if (row < p.rows) {
    if (member == 0u) {
      save_statistics(row, summary);
    }
    EACH_LONG(i, QUADS) {
      uint quad = first + i * TEAM;
      if (IS_FULL || quad <= last) {
        store(quad, normalized(i, summary), in_row(i), thread * p.columns + 4u * i);
      }
    }
  }
#if result_is_buffer
  if (IS_STAGED) {
    unstage_rows(group, thread);
  }
#endif
}
