// For a few rows of input, where reading the weights takes all the time. A team sums one quad of
// the result. Its members read neighbouring runs of four rows of weights, against the same input.
#define tree_t vec4
#define TREE_LANES 1
#define TREE_RADIX 8u
#define tree_combine(a, b) (a + b)
#include "include/lanes.glsl"
#include "include/tree.glsl"
#ifndef IS_PARTIAL
#include "quantized_layer/output.glsl"
#endif
#include "quantized_layer/weight.glsl"

// A run is one word of each row, or a chunk of four.
const uint RUN = WORDS * WORD_TERMS;

// Levels times float16 inputs cannot overflow, so there one product scales a whole run.
const bool SCALES_SUMS = call_dtype == DTYPE_FLOAT16;

#define INPUT_ZERO_POINT (IS_FLOATING(call_dtype) ? 0.0 : p.input_zero_point)

vec4 inputs(uint run, uint term) {
#if source_bits < 32
  const uint CHUNK = 128u / source_bits;
  if (WORDS > 1u) {
    return source_quad_of(source_chunk(run * (RUN / CHUNK) + term / CHUNK), term % CHUNK / 4u) -
           INPUT_ZERO_POINT;
  }
#endif
  return source_quad(run * (RUN / 4u) + term / 4u) - INPUT_ZERO_POINT;
}

vec4 sum_run(uint row, uvec4 channels, uint run) {
  uvec4 words[4];
  Group groups[4];
  EACH_LANE(lane) {
    uint at = channels[lane] * (p.terms / RUN) + run;
    words[lane] = WORDS > 1u ? weight_chunk(at) : uvec4(pack8_quad(weight_quad(at)));
    groups[lane] = load_group(channels[lane], run * RUN);
  }
  vec4 sums = vec4(0.0);
  [[unroll]] for (uint term = 0u; term < RUN; term += 4u) {
    vec4 values = inputs(row * (p.terms / RUN) + run, term);
    EACH_LANE(lane) {
      vec4 weights =
          centred_levels(words[lane][term / WORD_TERMS] >> term % WORD_TERMS * 4u, groups[lane]);
      weights *= SCALES_SUMS ? 1.0 : groups[lane].scale;
      EACH_LANE(i) { sums[lane] += values[i] * weights[i]; }
    }
  }
  EACH_LANE(lane) { sums[lane] *= SCALES_SUMS ? groups[lane].scale : 1.0; }
  return sums;
}

// For rows that are not WHOLE_RUNS. Also, an infinite scale makes terms of both signs infinite, and
// their sum NaN, which scaling a whole run would miss.
vec4 sum_each_weight(uint row, uvec4 channels, uint first_run, uint stride) {
  vec4 sums = vec4(0.0);
  for (uint start = first_run * RUN; start < p.terms; start += RUN * stride) {
    [[dont_unroll]] for (uint term = start; term < min(start + RUN, p.terms); term += 4u) {
      vec4 values = source_from(row * p.terms + term) - INPUT_ZERO_POINT;
      bvec4 exists = lessThan(term + LANES, uvec4(p.terms));
      EACH_LANE(lane) {
        sums[lane] += lane_sum(mix(vec4(0.0), values * load_weights(channels[lane], term), exists));
      }
    }
  }
  return sums;
}

void run(uint group, uint thread) {
  uint member = thread & (p.team.value - 1u);
  uint quad = (group * WORKGROUP + thread) >> p.team.shift;
#ifdef IS_PARTIAL
  uint channel_quad = quad;
  uint first_run = member + peel(channel_quad, p.splits) * p.team.value;
  uint stride = p.splits.value * p.team.value;
  uvec4 row = uvec4(0u);
  uvec4 channels = min(4u * channel_quad + LANES, p.channels.value - 1u);
#else
  uint first_run = member;
  uint stride = p.team.value;
  uvec4 row = without_padding(result_lanes(min(quad, result_quads - 1u)));
  uvec4 channels = peel(row, p.channels);
#endif

  vec4 sums[1] = {vec4(0.0)};
  if (WHOLE_RUNS) {
    for (uint run = first_run; run < p.terms / RUN; run += stride) {
      sums[0] += sum_run(row.x, channels, run);
    }
  }
  if (!WHOLE_RUNS || (SCALES_SUMS && any(isinf(sums[0])))) {
    sums[0] = sum_each_weight(row.x, channels, first_run, stride);
  }
  fold_team(sums, thread, member, p.team.value, 1u);
  if (member == 0u && quad < result_quads) {
#ifdef IS_PARTIAL
    result_store(first_run / p.team.value * ((p.channels.value + 3u) / 4u) + channel_quad, sums[0]);
#else
    result_store(quad, outputs(sums[0], channels));
#endif
  }
}
