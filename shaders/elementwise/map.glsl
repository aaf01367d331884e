// Each invocation computes QUADS quads of the result. With more than one, no operand is gathered,
// and all loads are issued before the first is needed.

// How an operand is read; runtime/vkops/kernels/elementwise.cpp chooses.
const uint SAME_QUAD = 0u;
const uint NUMBER = 1u;
const uint OTHER_QUAD = 2u;
const uint ONE_ELEMENT = 3u;

#define DEFINE_FETCH(k, name)                                                               \
  name##_t4 name##_fetch(uint quad, uvec4 lanes) {                                          \
    if (p.modes[k] == SAME_QUAD) {                                                          \
      return name##_quad(quad);                                                             \
    }                                                                                       \
    if (QUADS == 1u && p.modes[k] > NUMBER) {                                               \
      uvec4 at = walk_sources(k, without_padding(lanes));                                   \
      return name##_t4(name##_at(at.x), name##_at(at.y), name##_at(at.z), name##_at(at.w)); \
    }                                                                                       \
    name##_t value = name##_number;                                                         \
    if (QUADS > 1u && p.modes[k] > NUMBER) {                                                \
      uint at = walk_sources(k, lanes.x);                                                   \
      if (p.modes[k] == OTHER_QUAD) {                                                       \
        return name##_quad(at / 4u);                                                        \
      }                                                                                     \
      value = name##_at(at);                                                                \
    }                                                                                       \
    return name##_t4(value, value, value, value);                                           \
  }
OPERANDS(DEFINE_FETCH)

#define DECLARE(k, name) name##_t4 name##_values[QUADS];
#define FETCH(k, name) name##_values[i] = name##_fetch(quad, result_lanes(quad));
#define PASS(k, name) , name##_values[i][lane]

void run(uint group, uint thread) {
  uint first = group * WORKGROUP * QUADS + thread;
  OPERANDS(DECLARE)
  [[unroll]] for (uint i = 0u; i < QUADS; ++i) {
    uint quad = min(first + i * WORKGROUP, result_quads - 1u);
    OPERANDS(FETCH)
  }
  [[unroll]] for (uint i = 0u; i < QUADS; ++i) {
    uint quad = first + i * WORKGROUP;
    if (quad < result_quads) {
      uvec4 lanes = result_lanes(quad);
      result_t4 values;
      EACH_LANE(lane) { values[lane] = expr(lanes[lane] OPERANDS(PASS)); }
      result_store(quad, values);
    }
  }
}
