// Calls the kernel's run() with the workgroup's index. The host folds the count into a box to stay
// within the device's limits. Surplus groups leave as a whole, so no barrier is left waiting.
void main() {
  uvec3 id = gl_WorkGroupID;
  uint group = (id.z * gl_NumWorkGroups.y + id.y) * gl_NumWorkGroups.x + id.x;
  if (group < p.groups) {
    // A software driver runs groups in order, so each would repair what the last wrote past its own
    // share. Tests with a negative poison take the other order.
    run(int(p.poison) < 0 ? p.groups - 1u - group : group, gl_LocalInvocationID.x);
  }
#ifdef mark_stray
  if (CHECKS_BOUNDS && strayed != 0u) {
    mark_stray();
  }
#endif
}
