// Work on the elements of Sums, which the device deals out to a subgroup's lanes as it likes. The
// lanes learn their elements' places by loading a matrix that holds them.
#include "include/lanes.glsl"

const uint UNIT_QUADS = UNIT_COLUMNS / 4u;
const uint SCRATCH_PITCH = UNIT_QUADS + 1u;
shared vec4 scratch[SUBGROUPS * UNIT_ROWS * SCRATCH_PITCH];
shared element_t left_scratch[SUBGROUPS * UNIT_ROWS * UNIT_COLUMNS];

#define SCRATCH (gl_SubgroupID * UNIT_ROWS * SCRATCH_PITCH)
#define EACH_ELEMENT(i) [[unroll]] for (int i = 0; i < places.length(); ++i)
#define EACH_SCRATCH_QUAD(quad) \
  for (uint quad = gl_SubgroupInvocationID; quad < UNIT_ROWS * UNIT_QUADS; quad += UNIT_LANES)
#define SCRATCH_QUAD(quad) \
  scratch[SCRATCH + (quad) / UNIT_QUADS * SCRATCH_PITCH + (quad) % UNIT_QUADS]

Sums places;  // each element's row-major index

uint row_of(int i) { return uint(places[i]) / UNIT_COLUMNS; }
uint column_of(int i) { return uint(places[i]) % UNIT_COLUMNS; }

void learn_places() {
  EACH_SCRATCH_QUAD(quad) { SCRATCH_QUAD(quad) = vec4(4u * quad + LANES); }
  subgroupBarrier();
  coopMatLoad(places, scratch, SCRATCH, SCRATCH_PITCH, BY_ROWS);
}

void to_scratch(Sums values) {
  subgroupBarrier();
  coopMatStore(values, scratch, SCRATCH, SCRATCH_PITCH, BY_ROWS);
  subgroupBarrier();
}

// Each element becomes the sum or the maximum of its row.
Sums across_rows(Sums values, bool is_maximum) {
  to_scratch(values);
  EACH_ELEMENT(i) {
    vec4 lanes = SCRATCH_QUAD(row_of(i) * UNIT_QUADS);
    EACH(quad, UNIT_QUADS - 1u) {
      vec4 next = SCRATCH_QUAD(row_of(i) * UNIT_QUADS + quad + 1u);
      lanes = is_maximum ? max(lanes, next) : lanes + next;
    }
    values[i] = is_maximum ? lane_maximum(lanes) : lane_sum(lanes);
  }
  return values;
}

// The same elements, rounded, as a left operand. If `lies_alike`, no element changes its lane.
LeftFragment as_left(Sums values, bool lies_alike) {
  LeftFragment left;
  if (lies_alike) {
    EACH_ELEMENT(i) { left[i] = element_t(values[i]); }
    return left;
  }
  uint start = gl_SubgroupID * UNIT_ROWS * UNIT_COLUMNS;
  subgroupBarrier();
  EACH_ELEMENT(i) { left_scratch[start + uint(places[i])] = element_t(values[i]); }
  subgroupBarrier();
  coopMatLoad(left, left_scratch, start, UNIT_COLUMNS, BY_ROWS);
  return left;
}

bool left_lies_like_sums() {
  LeftFragment left = as_left(places, false);
  bool is_alike = left.length() == places.length();
  EACH_ELEMENT(i) { is_alike = is_alike && float(left[i]) == places[i]; }
  return subgroupMin(uint(is_alike)) == 1u;
}
