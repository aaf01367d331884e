// Attention on matrix units, with no score in memory. A subgroup takes UNIT_ROWS queries. Its
// workgroup goes through the keys twice, BLOCK at a time: to find each query's largest score, and
// then to mix the values. Unless IS_MASKED, every query sees every key of every block.
#include "include/each.glsl"
#include "matmul/units.glsl"
#define MASK_IS_BOOL p.mask_is_bool
#include "matmul/mask.glsl"
#include "matmul/places.glsl"

// A weight multiplies the values as the sum of several 16-bit parts, which keeps float32's digits.
#if call_dtype == DTYPE_FLOAT16
const uint PARTS = 2u;
const uint PART_BITS = 0xffffe000u;
const float LEAST_PART = 1.0 / 16777216.0;
#else
const uint PARTS = 3u;
const uint PART_BITS = 0xffff0000u;
const float LEAST_PART = kSmallestNormal;
#endif

// A spare chunk after each row spreads a fragment over the banks.
#define DEFINE_STAGING(name, WIDTH)                                                       \
  const uint name##_PITCH = WIDTH / 8u + 1u;                                              \
  const uint name##_SHARE = (BLOCK * WIDTH / 8u + WORKGROUP - 1u) / WORKGROUP;            \
  shared uvec4 name##_staged[BLOCK * name##_PITCH];                                       \
  uvec4 name##_loaded[name##_SHARE];                                                      \
  void name##_load(uint start, uint first_key, uint thread) {                             \
    EACH(i, name##_SHARE) {                                                               \
      uint chunk = first_key * (WIDTH / 8u) + i * WORKGROUP + thread;                     \
      uint end = p.keys * (WIDTH / 8u);                                                   \
      uvec4 loaded = name##_chunk(start / 8u + min(chunk, end - 1u));                     \
      name##_loaded[i] = IS_MASKED ? mix(uvec4(0u), loaded, bvec4(chunk < end)) : loaded; \
    }                                                                                     \
  }                                                                                       \
  void name##_stage(uint thread) {                                                        \
    EACH(i, name##_SHARE) {                                                               \
      uint chunk = i * WORKGROUP + thread;                                                \
      if (chunk < BLOCK * WIDTH / 8u) {                                                   \
        name##_staged[chunk + chunk / (WIDTH / 8u)] = name##_loaded[i];                   \
      }                                                                                   \
    }                                                                                     \
  }
DEFINE_STAGING(key, FEATURES)
DEFINE_STAGING(value, VALUE_FEATURES)

const uint QUERY_FRAGMENTS = FEATURES / UNIT_TERMS;
const uint RESULT_FRAGMENTS = VALUE_FEATURES / UNIT_COLUMNS;

uint first_query;
uint mask_start;
uint key_start;
uint value_start;
LeftFragment queries[QUERY_FRAGMENTS];
Sums peaks;
Sums totals;
Sums mixtures[RESULT_FRAGMENTS];

// The workgroup's queries, from `top` on, pass through the keys' staging.
void load_queries(uint start, uint top, uint thread) {
  uint own = first_query - top;
  for (uint first = 0u; first < SUBGROUPS * UNIT_ROWS; first += BLOCK * ROLLED_STEP) {
    EACH(i, key_SHARE) {
      uint chunk = (top + first) * (FEATURES / 8u) + i * WORKGROUP + thread;
      key_loaded[i] = query_chunk(start / 8u + min(chunk, p.queries * (FEATURES / 8u) - 1u));
    }
    key_stage(thread);
    barrier();
    if (own - first < BLOCK) {
      EACH(k, QUERY_FRAGMENTS) {
        uint slot = (own - first) * key_PITCH + k * UNIT_TERMS / 8u;
        coopMatLoad(queries[k], key_staged, slot, key_PITCH, BY_ROWS);
      }
    }
    barrier();
  }
}

// For the staged keys from `within` on. Both passes must round alike.
Sums logits_of(uint first_key, uint within) {
  Sums logits = Sums(0.0);
  EACH(k, QUERY_FRAGMENTS) {
    RightFragment keys;
    coopMatLoad(keys, key_staged, within * key_PITCH + k * UNIT_TERMS / 8u, key_PITCH, BY_COLUMNS);
    logits = coopMatMulAdd(queries[k], keys, logits);
  }
  EACH_ELEMENT(i) {
    precise float logit = p.scale * logits[i];
    if (IS_MASKED) {
      uint query = min(first_query + row_of(i), p.queries - 1u);
      uint key = first_key + within + column_of(i);
      logit += mask_term(mask_start + query * p.mask_steps.x, query,
                         HAS_MASK ? min(key, p.keys - 1u) : key);
      logit = mix(-FLOAT_INFINITY, logit, key < p.keys);
    }
    logits[i] = logit;
  }
  return logits;
}

void find_peaks(uint end, uint thread) {
  peaks = Sums(-FLOAT_INFINITY);
  key_load(key_start, 0u, thread);
  for (uint first_key = 0u; first_key < end; first_key += BLOCK) {
    key_stage(thread);
    barrier();
    key_load(key_start, first_key + BLOCK, thread);
    EACH(j, BLOCK / UNIT_COLUMNS) {
      Sums logits = logits_of(first_key, j * UNIT_COLUMNS);
      EACH_ELEMENT(i) { peaks[i] = max(peaks[i], logits[i]); }
    }
    barrier();
  }
  peaks = across_rows(peaks, true);
  // A row that is all masked gets weights of 0, not NaN.
  EACH_ELEMENT(i) { peaks[i] = mix(peaks[i], 0.0, peaks[i] == -FLOAT_INFINITY); }
}

// p.largest_weight keeps small weights within float16's range, and sums within bfloat16's.
void add_values(Sums logits, uint within, bool lies_alike) {
  Sums parts[PARTS];
  EACH_ELEMENT(i) {
    precise float gap = logits[i] - peaks[i];
    float rest = exp2(gap * kLog2E) * p.largest_weight;
    totals[i] += rest;
    float least = mix(0.0, LEAST_PART, gap > LEAST_GAP);
    EACH(part, PARTS) {
      float head = part + 1u < PARTS ? uintBitsToFloat(floatBitsToUint(rest) & PART_BITS) : rest;
      parts[part][i] = max(head, least);
      rest -= head;
    }
  }
  LeftFragment weights[PARTS];
  EACH(part, PARTS) { weights[part] = as_left(parts[part], lies_alike); }
  EACH(j, RESULT_FRAGMENTS) {
    RightFragment values;
    coopMatLoad(values, value_staged, within * value_PITCH + j * UNIT_COLUMNS / 8u, value_PITCH,
                BY_ROWS);
    EACH(part, PARTS) { mixtures[j] = coopMatMulAdd(weights[part], values, mixtures[j]); }
  }
}

void mix_values(uint thread, bool lies_alike) {
  key_load(key_start, 0u, thread);
  value_load(value_start, 0u, thread);
  for (uint first_key = 0u; first_key < p.keys; first_key += BLOCK) {
    key_stage(thread);
    value_stage(thread);
    barrier();
    key_load(key_start, first_key + BLOCK, thread);
    value_load(value_start, first_key + BLOCK, thread);
    EACH(j, BLOCK / UNIT_COLUMNS) {
      add_values(logits_of(first_key, j * UNIT_COLUMNS), j * UNIT_COLUMNS, lies_alike);
    }
    barrier();
  }
}

void store_mixtures(uint batch) {
  Sums factors = across_rows(totals, false);
  EACH_ELEMENT(i) { factors[i] = factors[i] == 0.0 ? 0.0 : 1.0 / factors[i]; }
  EACH(j, RESULT_FRAGMENTS) {
    EACH_ELEMENT(i) { mixtures[j][i] *= factors[i]; }
    to_scratch(mixtures[j]);
    EACH_SCRATCH_QUAD(quad) {
      uint query = first_query + quad / UNIT_QUADS;
      if (query < p.queries) {
        uint row_start = (batch * p.queries + query) * (VALUE_FEATURES / 4u);
        result_store(row_start + j * UNIT_QUADS + quad % UNIT_QUADS, SCRATCH_QUAD(quad));
      }
    }
  }
}

void run(uint batch, uint thread) {
  uint top = peel(batch, p.tiles) * SUBGROUPS * UNIT_ROWS;
  first_query = top + gl_SubgroupID * UNIT_ROWS;
  mask_start = walk_mask_batch(batch);
  key_start = walk_key_batch(batch);
  value_start = walk_value_batch(batch);
  load_queries(walk_query_batch(batch), top, thread);
  learn_places();
  // Only this pass can skip hidden keys: as in ATen, a NaN among them still reaches the result.
  find_peaks(p.is_causal ? min(top + SUBGROUPS * UNIT_ROWS, p.keys) : p.keys, thread);
  totals = Sums(0.0);
  EACH(j, RESULT_FRAGMENTS) { mixtures[j] = Sums(0.0); }
  // Each call is compiled for its own constant.
  if (!SHORT_CODE && left_lies_like_sums()) {
    mix_values(thread, true);
  } else {
    mix_values(thread, false);
  }
  store_mixtures(batch);
}
