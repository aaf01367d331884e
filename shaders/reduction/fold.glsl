// Each team folds one chunk of the reduced elements, for one output or for four neighbouring ones.
#include "reduction/team.glsl"

layout(binding = partials_binding) writeonly buffer Partials { state_t partials[]; };

// What one load brings. `outputs` or `terms` counts quads accordingly.
const uint ONE_ELEMENT = 0u;
const uint QUAD_OF_TERMS = 1u;
const uint QUAD_OF_OUTPUTS = 2u;

const uint OUTPUTS = MODE == QUAD_OF_OUTPUTS ? 4u : 1u;
const uint TERMS = MODE == QUAD_OF_TERMS ? 4u : 1u;
const uint LOADS_IN_FLIGHT = MODE == ONE_ELEMENT ? 1u : 4u;

source_t4 load(uint position) {
  return MODE == ONE_ELEMENT ? source_t4(source_at(position)) : source_quad(position / 4u);
}

void run(uint group, uint thread) {
  uint team = p.team.value;
  uint teams = WORKGROUP >> p.team.shift;
  uint member = p.members_adjacent ? thread & (team - 1u) : thread / teams;
  uint split = peel(group, p.splits);
  uint target = group * teams + (p.members_adjacent ? thread >> p.team.shift : thread % teams);
  uint start = walk_kept(min(target, p.outputs - 1u) * OUTPUTS);
  uint end = target < p.outputs ? min((split + 1u) * p.chunk, p.terms) : 0u;

  state_t states[4];
  EACH_LANE(lane) { states[lane] = init(); }
  for (uint first = split * p.chunk + member; first < end; first += LOADS_IN_FLIGHT * team) {
    source_t4 values[LOADS_IN_FLIGHT];
    [[unroll]] for (uint i = 0u; i < LOADS_IN_FLIGHT; ++i) {
      values[i] = load(start + walk_reduced(min(first + i * team, end - 1u) * TERMS));
    }
    [[unroll]] for (uint i = 0u; i < LOADS_IN_FLIGHT; ++i) {
      uint term = first + i * team;
      EACH_LANE(lane) {
        if (term < end && lane < OUTPUTS * TERMS) {
          uint index = term * TERMS + lane % TERMS;
          states[lane] = combine(states[lane], lift(values[i][lane], index));
        }
      }
    }
  }
  if (MODE == QUAD_OF_TERMS) {
    states[0] = combine(combine(states[0], states[1]), combine(states[2], states[3]));
  }
  [[unroll]] for (uint lane = 0u; lane < OUTPUTS; ++lane) {
    state_t state =
        combine_team(states[lane], thread, member, team, p.members_adjacent ? 1u : teams);
    if (member == 0u && target < p.outputs) {
      partials[(target * OUTPUTS + lane) * p.splits.value + split] = state;
    }
  }
}
