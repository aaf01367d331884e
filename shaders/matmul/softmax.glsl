// Turns attention's scores into weights, in place. A team takes one row, which is padded to whole
// quads. Each member comes back only to the quads that it wrote.
#include "include/math/exp.glsl"
#include "include/team.glsl"

#define HAS_MASK (mask_count > 0u)
#define MASK_IS_BOOL (mask_dtype == DTYPE_BOOL)
#include "matmul/mask.glsl"

vec4 kept_normal(vec4 weights, bvec4 is_positive) {
  vec4 least = mix(vec4(0.0), vec4(kSmallestNormal), is_positive);
  return mix(weights, least, lessThan(weights, least));
}

void run(uint group, uint thread) {
  uint team = p.team.value;
  uint row = group * (WORKGROUP >> p.team.shift) + (thread >> p.team.shift);
  uint row_quads = (p.keys + 3u) / 4u;
  uint start = row * row_quads;
  uint first = start + (thread & (team - 1u));
  uint end = row < p.rows ? start + row_quads : 0u;
  uint batch = row;
  uint query = peel(batch, p.queries);
  uint mask_start = walk_mask_batch(batch) + query * p.mask_steps.x;

  vec4 peaks = vec4(-FLOAT_INFINITY);
  for (uint quad = first; quad < end; quad += team) {
    vec4 logits = p.has_scores ? p.scale * scores_quad(quad) : vec4(0.0);
    EACH_LANE(lane) {
      uint key = 4u * (quad - start) + lane;
      logits[lane] =
          key < p.keys ? logits[lane] + mask_term(mask_start, query, key) : -FLOAT_INFINITY;
    }
    peaks = max(peaks, logits);
    scores_store(quad, logits);
  }
  // A row that is all masked gets weights of 0, not NaN.
  float peak = team_maximum(vec2(lane_maximum(peaks)), thread, team).x;
  float shift = peak == -FLOAT_INFINITY ? 0.0 : peak;

  vec4 sums = vec4(0.0);
  for (uint quad = first; quad < end; quad += team) {
    vec4 gaps = scores_quad(quad) - shift;
    vec4 powers;
    EACH_LANE(lane) { powers[lane] = math_exp(gaps[lane]); }
    powers = kept_normal(powers, greaterThan(gaps, vec4(LEAST_GAP)));
    sums += powers;
    scores_store(quad, powers);
  }
  float total = team_sum(vec2(lane_sum(sums)), thread, team).x;
  float factor = total == 0.0 ? 0.0 : 1.0 / total;
  for (uint quad = first; quad < end; quad += team) {
    vec4 powers = scores_quad(quad);
    scores_store(quad, kept_normal(powers * factor, greaterThan(powers, vec4(0.0))));
  }
}
