// Each team of neighbouring invocations folds the window of one lane of the result. A window too
// large for one team is split over workgroups, and a second dispatch merges their partial states.
//
// The including kernel defines State, init, lift, combine, finish and store.
layout(binding = partials_binding) buffer Partials { State partials[]; };

#define tree_t State
#define TREE_LANES 1
#define tree_combine combine
#include "include/tree.glsl"

// Only members after the first offer their states to the tree, so the first one's slot is free.
#define states tree_values[0]

const uint WHOLE = 0u;
const uint SPLIT = 1u;
const uint MERGE = 2u;

State load(Window window, ivec3 tap) {
  int position = position_of(window, tap);
  return lift(source_at(window.plane + uint(position)), position);
}

// The parts of a window interleave along each axis, so that neighbours read neighbouring memory.
State fold_part(Window window, uint part) {
  ivec3 start = ivec3(0);
  ivec3 step = ivec3(1);
  EACH_AXIS(axis) {
    start[axis] = int(peel(part, p.parts[axis]));
    step[axis] = int(p.parts[axis].value);
  }
  State state = init(window);
  for (int z = start.z; z < window.taps.z; z += step.z) {
    for (int y = start.y; y < window.taps.y; y += step.y) {
      for (int x = start.x; x < window.taps.x; x += step.x) {
        state = combine(state, load(window, ivec3(x, y, z)));
      }
    }
  }
  return state;
}

// No load waits on a branch, so all are in flight at once.
State fold_square(Window window) {
  State state = init(window);
  [[unroll]] for (uint i = 0u; i < SIDE * SIDE; ++i) {
    ivec3 tap = ivec3(i % max(SIDE, 1u), i / max(SIDE, 1u), 0);
    State next = combine(state, load(window, min(tap, window.taps - 1)));
    state = all(lessThan(tap, window.taps)) ? next : state;
  }
  return state;
}

State merge_partials(Window window, uint slot, uint member) {
  State state = init(window);
  for (uint split = member; split < p.splits.value; split += p.team.value) {
    state = combine(state, partials[slot * p.splits.value + split]);
  }
  return state;
}

void run(uint group, uint thread) {
  uint phase = SIDE == 0u ? p.phase : WHOLE;
  uint team = SIDE == 0u ? p.team.value : 1u;
  uint split = phase == SPLIT ? peel(group, p.splits) : 0u;
  uint member = thread & (team - 1u);
  uint slot = group * (WORKGROUP >> p.team.shift) + (thread >> p.team.shift);
  uint quad = slot / 4u;
  uvec4 elements = without_padding(result_lanes(min(quad, result_quads - 1u)));
  Window window = window_of(pick(elements, slot % 4u));

  State state[1];
  if (SIDE > 0u) {
    state[0] = fold_square(window);
  } else {
    state[0] = phase == MERGE ? merge_partials(window, slot, member)
                              : fold_part(window, split * team + member);
    fold_team(state, thread, member, team, 1u);
  }

  if (member == 0u) {
    states[thread] = finish(state[0], window);
  }
  barrier();
  if (member == 0u && phase == SPLIT) {
    partials[slot * p.splits.value + split] = state[0];
  } else if (member == 0u && slot % 4u == 0u && quad < result_quads) {
    store(quad, states[thread], states[thread + team], states[thread + 2u * team],
          states[thread + 3u * team]);
  }
}
