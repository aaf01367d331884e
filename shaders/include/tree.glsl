// Folds TREE_LANES values over a team, as team.glsl does one, but for any type and only into member
// 0, which takes far less traffic. The kernel defines tree_t, TREE_LANES and tree_combine(a, b).
// A round takes as long as several cheap combinations, so such a kernel raises TREE_RADIX.
#ifndef TREE_RADIX
#define TREE_RADIX 2u
#endif

shared tree_t tree_values[TREE_LANES][WORKGROUP];

#define EACH_TREE_LANE(lane) [[unroll]] for (uint lane = 0u; lane < TREE_LANES; ++lane)

// Every invocation must call this, and only once: no slot is written twice, so that one barrier a
// round is enough.
void fold_team(inout tree_t values[TREE_LANES], uint thread, uint member, uint size, uint spacing) {
  while (size > 1u) {
    uint reach = max(size / TREE_RADIX, 1u);
    if (member >= reach && member < size) {
      EACH_TREE_LANE(lane) { tree_values[lane][thread] = values[lane]; }
    }
    barrier();
    if (member < reach) {
      [[unroll]] for (uint i = 1u; i < TREE_RADIX; i += TREE_RADIX > 2u ? ROLLED_STEP : 1u) {
        if (i * reach < size) {
          EACH_TREE_LANE(lane) {
            values[lane] =
                tree_combine(values[lane], tree_values[lane][thread + i * reach * spacing]);
          }
        }
      }
    }
    size = reach;
  }
}
