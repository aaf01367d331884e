// Running totals across a workgroup.
shared compute_t scanned[WORKGROUP];

// Leaves in scanned[thread] the total of `value` and of the values of every `spacing`th invocation
// before, as far back as `reach`. Every invocation of the workgroup must call this.
void scan_workgroup(compute_t value, uint thread, uint reach, uint spacing) {
  for (uint step = spacing; step < 2u * WORKGROUP; step *= 2u) {
    barrier();
    scanned[thread] = value;
    barrier();
    if (step <= reach) {
      value = combine(scanned[thread - step], value);
    }
  }
}
