// Folds TREE_LANES values over a team, as team.glsl does one, but for any type and only into member
// 0, which takes far less traffic. The kernel defines tree_t, TREE_LANES and tree_combine(a, b).
shared tree_t tree_values[TREE_LANES][WORKGROUP];

#define EACH_TREE_LANE(lane) [[unroll]] for (uint lane = 0u; lane < TREE_LANES; ++lane)

// Every invocation must call this, and only once: no slot is written twice, so that one barrier a
// round is enough.
void fold_team(inout tree_t values[TREE_LANES], uint thread, uint member, uint size, uint spacing) {
  for (uint reach = size / 2u; reach > 0u; reach /= 2u) {
    if (member >= reach && member < 2u * reach) {
      EACH_TREE_LANE(lane) { tree_values[lane][thread] = values[lane]; }
    }
    barrier();
    if (member < reach) {
      EACH_TREE_LANE(lane) {
        values[lane] = tree_combine(values[lane], tree_values[lane][thread + reach * spacing]);
      }
    }
  }
}
