// The frame of every reduction. A team, a power-of-two number of a workgroup's invocations, folds
// the terms of one quad of outputs. If that leaves the device idle, the terms are split among
// several teams, and a second dispatch folds their partial states.
//
// The kernel defines state_t, init() and combine() before this file, and these three after it.
uvec4 output_lanes(uint quad);
// Adds the terms first, first + stride... below `end` to the state of each output.
void accumulate(inout state_t states[4], uvec4 outputs, uint first, uint end, uint stride);
void emit(uint quad, state_t states[4]);

// What one load brings. With QUAD_OF_TERMS, p.terms counts quads.
const uint ONE_ELEMENT = 0u;
const uint QUAD_OF_TERMS = 1u;
const uint QUAD_OF_OUTPUTS = 2u;
const uint PARTIAL_STATE = 3u;
const uint QUAD_OF_A_RUN = 4u;  // as QUAD_OF_TERMS, for several ragged runs

layout(binding = partials_binding) buffer Partials { state_t partials[][4]; };
const uint SLOT_WORDS = 16u;  // that the host sets aside for four states

#define tree_t state_t
#define TREE_LANES 4
#define tree_combine combine
#include "include/tree.glsl"

void run(uint group, uint thread) {
  uint teams = WORKGROUP >> p.team.shift;
  uint member = p.members_adjacent ? thread & (p.team.value - 1u) : thread / teams;
  uint team = p.members_adjacent ? thread >> p.team.shift : thread & (teams - 1u);
  uint split = peel(group, p.splits);
  uint quad = group * teams + team;
  uint first = split * p.chunk + member;
  uint end = quad < p.quads ? min((split + 1u) * p.chunk, p.terms) : 0u;

  state_t states[4];
  EACH_LANE(lane) { states[lane] = init(); }
  if (MODE == PARTIAL_STATE) {
    for (uint term = first; term < end; term += p.team.value) {
      uint slot = partials_item(quad * p.terms + term, SLOT_WORDS);
      EACH_LANE(lane) { states[lane] = combine(states[lane], partials[slot][lane]); }
    }
  } else if (first < end) {
    accumulate(states, output_lanes(quad), first, end, p.team.value);
  }
  fold_team(states, thread, member, p.team.value, p.members_adjacent ? 1u : teams);

  if (member == 0u && quad < p.quads) {
    if (p.splits.value == 1u) {
      emit(quad, states);
    } else {
      uint slot = partials_item(quad * p.splits.value + split, SLOT_WORDS);
      EACH_LANE(lane) { partials[slot][lane] = states[lane]; }
    }
  }
}
