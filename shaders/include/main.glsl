// Calls the kernel's run() with the workgroup's index. The host folds the count into a box to stay
// within the device's limits. Surplus groups leave as a whole, so no barrier is left waiting.
void main() {
  uvec3 id = gl_WorkGroupID;
  uint group = (id.z * gl_NumWorkGroups.y + id.y) * gl_NumWorkGroups.x + id.x;
  if (group < p.groups) {
    run(group, gl_LocalInvocationID.x);
  }
}
