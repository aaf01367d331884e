// A reduction over some dims of `source`: term t of output o is lift() of the element at
// walk_kept(o) + walk_reduced(t). Each step has four loads in flight.
#include "reduction/teams.glsl"

// The quad whose first lane is `element`.
source_t4 quad_from(uint element) {
#if source_is_buffer
  return source_quad(element / 4u);
#else
  uint lane;
  return source_quad(packed_quad(p.source_geometry, element, lane));
#endif
}

void add_elements(inout state_t states[4], uvec4 starts, uint term) {
  uvec4 elements = starts + walk_reduced(term);
  EACH_LANE(lane) { states[lane] = combine(states[lane], lift(source_at(elements[lane]), term)); }
}

void add_quads_of_terms(inout state_t states[4], uvec4 outputs, uvec4 starts, uint term) {
  uvec4 elements = starts + walk_reduced(term * 4u);
  uvec4 indices = term * 4u + LANES;
  source_t4 values[4];
  EACH_LANE(lane) { values[lane] = quad_from(elements[lane]); }
  EACH_LANE(lane) {
    EACH_LANE(i) {
      if (outputs[lane] != PADDING && indices[i] < p.count) {
        states[lane] = combine(states[lane], lift(values[lane][i], indices[i]));
      }
    }
  }
}

void add_quads_of_outputs(inout state_t states[4], uint start, uvec4 terms, uint end) {
  uvec4 elements = start + walk_reduced(min(terms, end - 1u));
  source_t4 values[4];
  EACH_LANE(i) { values[i] = quad_from(elements[i]); }
  EACH_LANE(i) {
    if (terms[i] < end) {
      EACH_LANE(lane) { states[lane] = combine(states[lane], lift(values[i][lane], terms[i])); }
    }
  }
}

void accumulate(inout state_t states[4], uvec4 outputs, uint first, uint end, uint stride) {
  uvec4 starts = walk_kept(without_padding(outputs));
  for (uint term = first; term < end; term += MODE == QUAD_OF_OUTPUTS ? 4u * stride : stride) {
    if (MODE == QUAD_OF_OUTPUTS) {
      add_quads_of_outputs(states, starts.x, term + LANES * stride, end);
    } else if (MODE == QUAD_OF_TERMS) {
      add_quads_of_terms(states, outputs, starts, term);
    } else {
      add_elements(states, starts, term);
    }
  }
}
