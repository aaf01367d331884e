// Each invocation computes QUADS quads of the result.
#include "include/each.glsl"

// How an operand is read; runtime/vkops/kernels/elementwise.cpp chooses.
const uint SAME_QUAD = 0u;
const uint NUMBER = 1u;
const uint OTHER_QUAD = 2u;
const uint ONE_ELEMENT = 3u;
const uint GATHERED = 4u;  // only with one quad, or with SHORT_CODE

#define EACH_QUAD(i) EACH(i, QUADS)
#define GATHERS(k) (QUADS == 1u || SHORT_CODE && p.modes[k] == GATHERED)

// The branch is outside the loop over quads, so that an operand's loads are in flight together.
#define FETCH(k, name)                                                     \
  name##_t4 name##_values[QUADS];                                          \
  if (p.modes[k] == SAME_QUAD) {                                           \
    EACH_QUAD(i) { name##_values[i] = name##_quad(quads[i]); }             \
  } else if (p.modes[k] == NUMBER) {                                       \
    EACH_QUAD(i) {                                                         \
      EACH_LANE(lane) { name##_values[i][lane] = name##_number; }          \
    }                                                                      \
  } else if (GATHERS(k)) {                                                 \
    EACH_LONG(i, QUADS) {                                                  \
      uvec4 at = walk_sources(k, without_padding(result_lanes(quads[i]))); \
      EACH_LANE(lane) { name##_values[i][lane] = name##_at(at[lane]); }    \
    }                                                                      \
  } else {                                                                 \
    uint at[QUADS];                                                        \
    EACH_QUAD(i) { at[i] = walk_sources(k, result_lanes(quads[i]).x); }    \
    if (p.modes[k] == OTHER_QUAD) {                                        \
      EACH_QUAD(i) { name##_values[i] = name##_quad(at[i] / 4u); }         \
    } else {                                                               \
      EACH_QUAD(i) {                                                       \
        name##_t value = name##_at(at[i]);                                 \
        name##_values[i] = name##_t4(value, value, value, value);          \
      }                                                                    \
    }                                                                      \
  }
#define PASS(k, name) , name##_values[i][lane]

void run(uint group, uint thread) {
  uint first = group * WORKGROUP * QUADS + thread;
  uint quads[QUADS];
  EACH_QUAD(i) { quads[i] = min(first + i * WORKGROUP, result_quads - 1u); }
  OPERANDS(FETCH)
  EACH_LONG(i, QUADS) {
    uint quad = first + i * WORKGROUP;
    if (quad < result_quads) {
      uvec4 lanes = result_lanes(quad);
      result_t4 values;
      EACH_LANE(lane) { values[lane] = expr(lanes[lane] OPERANDS(PASS)); }
      result_store(quad, values);
    }
  }
}
