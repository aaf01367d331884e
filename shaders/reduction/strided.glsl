// A reduction over some dims of `source`: term t of output o is lift() of the element at
// walk_kept(o) + walk_reduced(t). Each step has four loads in flight.
#include "reduction/teams.glsl"

// The quad whose first lane is `element`.
source_t4 quad_from(uint element) {
#if source_is_buffer
  return source_quad(element / 4u);
#else
  uint lane;
  return source_quad(packed_quad(PACKING(p.source_geometry), element, lane));
#endif
}

// A kernel may have a cheaper way, since each state meets its terms in order. It may also define
// absorb_four(state, terms).
#ifndef absorb
#define absorb(state, x, index) combine(state, lift(x, index))
#endif

void add_elements(inout state_t states[4], uvec4 starts, uvec4 terms, uint end) {
  uvec4 elements = starts + walk_reduced(min(terms, end - 1u));
  source_t4 values;
  EACH_LANE(lane) { values[lane] = source_at(elements[lane]); }
  EACH_LANE(lane) {
    if (terms[lane] < end) {
      states[lane] = absorb(states[lane], values[lane], terms[lane]);
    }
  }
}

// Ragged runs may start and end within a quad.
void add_quads_of_terms(inout state_t states[4], uvec4 starts, uvec4 terms, uint end) {
  uint run_length = MODE == QUAD_OF_A_RUN ? p.run_length : p.count;
  uvec4 quads = min(terms, end - 1u);
  uvec4 earlier = uvec4(0u);  // terms, in the runs before
  if (MODE == QUAD_OF_A_RUN) {
    earlier = quads;
    quads = peel(earlier, p.run_quads);
    earlier *= run_length;
    starts += walk_reduced(earlier);
  }
  uvec4 offsets = MODE == QUAD_OF_A_RUN ? 4u * quads : walk_reduced(4u * quads);
  uvec4 elements = min(starts + offsets, source_count - 1u);
  uvec4 firsts = mix(uvec4(run_length), 4u * quads - (starts & 3u * uint(p.is_ragged)),
                     lessThan(terms, uvec4(end)));
  source_t4 values[4];
  EACH_LANE(lane) { values[lane] = quad_from(elements[lane]); }
  EACH_LANE(lane) {
#ifdef absorb_four
    if (max(firsts[lane], firsts[lane] + 3u) < run_length) {
      states[lane] = absorb_four(states[lane], values[lane]);
      continue;
    }
#endif
    EACH_LANE(i) {
      if (firsts[lane] + i < run_length) {
        states[lane] = absorb(states[lane], values[lane][i], earlier[lane] + firsts[lane] + i);
      }
    }
  }
}

void add_quads_of_outputs(inout state_t states[4], uint start, uvec4 terms, uint end) {
  uvec4 elements = start + walk_reduced(min(terms, end - 1u));
  source_t4 values[4];
#if source_is_buffer
  if (p.is_ragged) {
    EACH_LANE(i) { values[i] = source_from(elements[i]); }
  } else
#endif
  {
    EACH_LANE(i) { values[i] = quad_from(elements[i]); }
  }
#ifdef absorb_four
  if (terms.w < end) {
    EACH_LANE(lane) {
      states[lane] = absorb_four(states[lane], source_t4(values[0][lane], values[1][lane],
                                                         values[2][lane], values[3][lane]));
    }
    return;
  }
#endif
  EACH_LANE(i) {
    if (terms[i] < end) {
      EACH_LANE(lane) { states[lane] = absorb(states[lane], values[i][lane], terms[i]); }
    }
  }
}

void accumulate(inout state_t states[4], uvec4 outputs, uint first, uint end, uint stride) {
  uvec4 starts = walk_kept(without_padding(outputs));
  // A lone output lends its other lanes further terms.
  bool is_lone = MODE != QUAD_OF_OUTPUTS && outputs.y == PADDING;
  uint lane_stride = MODE == QUAD_OF_OUTPUTS || is_lone ? stride : 0u;
  for (uint term = first; term < end; term += stride + 3u * lane_stride) {
    uvec4 terms = term + LANES * lane_stride;
    if (MODE == QUAD_OF_OUTPUTS) {
      add_quads_of_outputs(states, starts.x, terms, end);
    } else if (MODE != ONE_ELEMENT) {
      add_quads_of_terms(states, starts, terms, end);
    } else {
      add_elements(states, starts, terms, end);
    }
  }
  if (is_lone) {
    states[0] = combine(combine(states[0], states[1]), combine(states[2], states[3]));
  }
}
