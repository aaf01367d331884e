// Each team of neighbouring invocations folds the window of one lane of the result, in each of
// REPEATS planes. A window too large for one team is split over workgroups, and a second dispatch
// merges their partial states; REPEATS is then 1.
//
// The including kernel defines State, init, lift, combine, finish and store.
#include "include/repeats.glsl"

layout(binding = partials_binding) buffer Partials { State partials[]; };
#define PARTIAL(slot, split) partials[partials_item(slot * p.splits.value + split, 4u)]

#define tree_t State
#define TREE_LANES REPEATS
#define tree_combine combine
#include "include/tree.glsl"

const uint WHOLE = 0u;
const uint SPLIT = 1u;
const uint MERGE = 2u;

State states[REPEATS];

// No load waits on a branch, so those of several taps are in flight at once.
void add_tap(Window window, ivec3 tap) {
  int position = position_of(window, min(tap, window.taps - 1));
  EACH(i, REPEATS) {
    State next = combine(states[i], lift(repeated_at(window.plane + uint(position), i), position));
    states[i] = all(lessThan(tap, window.taps)) ? next : states[i];
  }
}

// The parts of a window interleave along each axis, so that neighbours read neighbouring memory.
void fold_part(Window window, uint part) {
  ivec3 start = ivec3(0);
  ivec3 step = ivec3(1);
  EACH_AXIS(axis) {
    start[axis] = int(peel(part, p.parts[axis]));
    step[axis] = int(p.parts[axis].value);
  }
  for (int z = start.z; z < window.taps.z; z += step.z) {
    for (int y = start.y; y < window.taps.y; y += step.y) {
      for (int x = start.x; x < window.taps.x; x += int(TAPS_IN_FLIGHT) * step.x) {
        EACH(i, TAPS_IN_FLIGHT) { add_tap(window, ivec3(x + int(i) * step.x, y, z)); }
      }
    }
  }
}

void merge_splits(uint slot, uint member, uint team) {
  for (uint first = member; first < p.splits.value; first += TAPS_IN_FLIGHT * team) {
    EACH(i, TAPS_IN_FLIGHT) {
      uint other = first + i * team;
      State next = combine(states[0], PARTIAL(slot, min(other, p.splits.value - 1u)));
      states[0] = other < p.splits.value ? next : states[0];
    }
  }
}

void run(uint group, uint thread) {
  uint phase = SIDE == 0u ? p.phase : WHOLE;
  uint team = SIDE == 0u ? p.team.value : 1u;
  uint split = phase == SPLIT ? peel(group, p.splits) : 0u;
  uint member = thread & (team - 1u);
  uint slot = group * (WORKGROUP >> p.team.shift) + (thread >> p.team.shift);
  uint first = first_repeat(slot / 4u);
  uvec4 elements = without_padding(result_lanes(min(first, result_quads - 1u)));
  Window window = window_of(pick(elements, slot % 4u));

  EACH(i, REPEATS) { states[i] = init(window); }
  if (SIDE > 0u) {
    EACH(z, (AXES > 2u ? SIDE : 1u)) {
      EACH(y, SIDE) {
        EACH(x, SIDE) { add_tap(window, ivec3(x, y, z)); }
      }
    }
  } else {
    if (phase == MERGE) {
      merge_splits(slot, member, team);
    } else {
      fold_part(window, split * team + member);
    }
    fold_team(states, thread, member, team, 1u);
  }

  // Only members after the first offer their states to the tree, so the first one's slots are free.
  if (member == 0u) {
    EACH(i, REPEATS) { tree_values[i][thread] = finish(states[i], window); }
  }
  barrier();
  if (member == 0u && phase == SPLIT) {
    PARTIAL(slot, split) = states[0];
  } else if (member == 0u && slot % 4u < REPEATS) {
    // The four teams of a quad share out its repeats.
    uint repeat = slot % 4u;
    uint lead = thread - repeat * team;
    if (repeated_quad(first, repeat) < result_quads) {
      store(Span(repeated_quad(first, repeat), 4u), tree_values[repeat][lead],
            tree_values[repeat][lead + team], tree_values[repeat][lead + 2u * team],
            tree_values[repeat][lead + 3u * team]);
    }
  }
}
